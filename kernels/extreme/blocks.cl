// The launch before local, for large windows. It makes the extreme of
// each BLOCK_ROWS rows, so that local can pass them in one read.
#include "extreme/words.cl"

kernel void extreme_blocks(global const uint4* restrict src,
                           global uint4* restrict blocks, Shape shape) {
    const int chunk = get_global_id(0), block = get_global_id(1),
              z = get_global_id(2);
    Shape coarse = shape;
    coarse.height = shape.height / BLOCK_ROWS;
    if (chunk_outside(coarse, chunk, block, z)) {
        return;
    }
    uint words[4];
    uint2 found[4];
#pragma unroll
    for (int row = 0; row < BLOCK_ROWS; ++row) {
        load_chunk(src + row_start(shape, block * BLOCK_ROWS + row, z),
                   shape, chunk, words);
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            found[i] = row == 0 ? to_keys(words[i])
                                : extremes(found[i], to_keys(words[i]));
        }
    }
    blocks[row_start(coarse, block, z) + chunk] =
        (uint4)(from_keys(found[0]), from_keys(found[1]),
                from_keys(found[2]), from_keys(found[3]));
}
