// Unlike naive, each work-item transposes a block of 4 × RUN pixels in
// its registers and stores whole chunks. Neighbouring blocks share
// cache lines in input and result, so no fetched byte is wasted.
#include "common/runs.cl"

kernel void transpose_vector(global const uint4* restrict src,
                             global uint4* restrict dst, Shape from,
                             Shape to) {
    const int run = get_global_id(0), quad = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, run * RUN, quad * 4, z)) {
        return;
    }
    uint block[RUN][BLOCK_WORDS];
#pragma unroll
    for (int i = 0; i < RUN; ++i) {
        load_block(src + row_start(from,
                                   min(run * RUN + i, from.height - 1),
                                   z),
                   from, quad, block[i]);
    }
#pragma unroll
    for (int column = 0; column < 4; ++column) {
        uint words[RUN_WORDS] = {0};
        gather_column(block, RUN, column, words);
        if (quad * 4 + column < to.height) {
            store_run(dst + row_start(to, quad * 4 + column, z), to,
                      run, words);
        }
    }
}
