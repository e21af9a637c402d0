// Unlike naive, each work-item makes a chunk in each of ROWS rows, at
// radius 1. It sums across a row once and keeps the sums in registers
// for three filter windows, so it reads little more than a copy.
#include "linear/chunk-sums.cl"
#include "linear/ninths.cl"

static inline uint4 means(const SUM* sums, Window window) {
    uint words[4] = {0};
#if PAIRED
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        words[i] = ninths(sums[2 * i], sums[2 * i + 1]);
    }
#else
#pragma unroll
    for (int i = 0; i < CHUNK_SAMPLES; ++i) {
        put_sample(words, i, mean(sums[i], sums[i | 3], i % 4, window));
    }
#endif
    return to_chunk(words);
}

// A mask of a word's first `bytes` bytes, clamped to 0 to 4.
static inline uint first_bytes(int bytes) {
    return (uint)((1ul << 8 * clamp(bytes, 0, 4)) - 1);
}

// Adds each sample of a chunk to its left and right neighbours. Masks
// let an edge pixel stand in for its missing neighbour, so no work-item
// takes a slower branch.
static inline void sum_row(global const uint4* row, Shape shape,
                           int chunk, Window window, SUM* sums) {
    uint words[12], left[4], right[4];
#pragma unroll
    for (int i = 0; i < 3; ++i) {
        load_chunk(row, shape, chunk - 1 + i, words + 4 * i);
    }
    const uint* centre = words + 4;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const uint first_pixel =
            chunk == 0 ? first_bytes(PIXEL_BYTES - 4 * i) : 0;
        const uint before_last_pixel = first_bytes(
            (shape.width - 1) * PIXEL_BYTES - 16 * chunk - 4 * i);
        left[i] = bitselect(word_at(words, 16 + 4 * i - PIXEL_BYTES),
                            centre[i], first_pixel);
        right[i] = bitselect(centre[i],
                             word_at(words, 16 + 4 * i + PIXEL_BYTES),
                             before_last_pixel);
    }
#pragma unroll
    for (int i = 0; i < SUMS; ++i) {
        sums[i] = summand(left, i, window) +
                  summand(centre, i, window) +
                  summand(right, i, window);
    }
}

kernel void linear_vector(global const uint4* restrict src,
                          global uint4* restrict dst, Shape shape,
                          Window window) {
    const int chunk = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, top, z)) {
        return;
    }
    SUM above[SUMS], level[SUMS], below[SUMS], total[SUMS];
    sum_row(src + row_start(shape, max(top - 1, 0), z), shape, chunk,
            window, above);
    sum_row(src + row_start(shape, top, z), shape, chunk, window,
            level);
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        const int y = top + row;
        sum_row(src + row_start(shape, min(y + 1, shape.height - 1), z),
                shape, chunk, window, below);
#pragma unroll
        for (int i = 0; i < SUMS; ++i) {
            total[i] = above[i] + level[i] + below[i];
            above[i] = level[i];
            level[i] = below[i];
        }
        if (y < shape.height) {
            dst[row_start(shape, y, z) + chunk] = means(total, window);
        }
    }
}
