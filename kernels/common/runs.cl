// Access to whole pixels in bulk, for kernels that cannot work on chunks that cut a pixel in two.
// A quad is 4 pixels, which fill whole words. A run is RUN pixels, which fill whole chunks.
#include "common/chunks.cl"

#define QUAD_WORDS PIXEL_BYTES
#define RUN_WORDS (RUN * PIXEL_BYTES / 4)

static inline void load_quad(global const uint4* row, Shape shape, int quad, uint* words) {
#if QUAD_WORDS % 4 == 0
#pragma unroll
    for (int i = 0; i < QUAD_WORDS / 4; ++i) {
        load_chunk(row, shape, quad * (QUAD_WORDS / 4) + i, words + 4 * i);
    }
#else
#pragma unroll
    for (int i = 0; i < QUAD_WORDS; ++i) {
        words[i] = ((global const uint*)row)[min(quad * QUAD_WORDS + i, 4 * row_chunks(shape) - 1)];
    }
#endif
}

static inline void store_run(global uint4* row, Shape shape, int run, const uint* words) {
#pragma unroll
    for (int i = 0; i < RUN_WORDS / 4; ++i) {
        const int chunk = run * (RUN_WORDS / 4) + i;
        if (chunk < row_chunks(shape)) {
            row[chunk] = to_chunk(words + 4 * i);
        }
    }
}
