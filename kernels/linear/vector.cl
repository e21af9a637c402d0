// Radius 1. Each work-item makes 16 bytes in each of ROWS rows. It sums a row's neighbours once and
// keeps the sums in registers for the three windows that hold them, so it reads little more than a copy.
#include "common/chunks.cl"
#include "linear/mean.cl"

// Nine bytes add up to less than 2^16, so two 8-bit sums share a register and one addition does both.
#define PAIRED (SAMPLE_BYTES == 1 && !WEIGHTED)
#define SUMS (PAIRED ? 8 : CHUNK_SAMPLES)

// The part of a chunk that goes into sum `i`.
static inline SUM summand(const uint* words, int i, Window window) {
#if PAIRED
    return words[i / 2] >> (i % 2 * 8) & 0x00FF00FF;
#else
    return term(get_sample(words, i), get_sample(words, i | 3), i % 4, window);
#endif
}

static inline uint4 means(const SUM* sums, Window window) {
    uint words[4] = {0};
#pragma unroll
    for (int i = 0; i < CHUNK_SAMPLES; ++i) {
#if PAIRED
        const uint sum = sums[i / 4 * 2 + i % 2] >> (i & 2) * 8 & 0xFFFF;
        put_sample(words, i, (sum * 7282 + 4 * 7282) >> 16); // (sum + 4) / 9
#else
        put_sample(words, i, mean(sums[i], sums[i | 3], i % 4, window));
#endif
    }
    return to_chunk(words);
}

// The first `bytes` bytes of a word: none if negative, all if above 4.
static inline uint first_bytes(int bytes) {
    return (uint)((1ul << 8 * clamp(bytes, 0, 4)) - 1);
}

// Adds each sample of a chunk to its left and right neighbours. Masks let an edge pixel stand in for
// its missing neighbour, so no work-item takes a slower branch.
static inline void sum_row(global const uint4* row, Shape shape, int chunk, Window window, SUM* sums) {
    uint words[12], left[4], right[4];
#pragma unroll
    for (int i = 0; i < 3; ++i) {
        load_chunk(row, shape, chunk - 1 + i, words + 4 * i);
    }
    const uint* centre = words + 4;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const uint first_pixel = chunk == 0 ? first_bytes(PIXEL_BYTES - 4 * i) : 0;
        const uint before_last_pixel = first_bytes((shape.width - 1) * PIXEL_BYTES - 16 * chunk - 4 * i);
        left[i] = bitselect(word_at(words, 16 + 4 * i - PIXEL_BYTES), centre[i], first_pixel);
        right[i] = bitselect(centre[i], word_at(words, 16 + 4 * i + PIXEL_BYTES), before_last_pixel);
    }
#pragma unroll
    for (int i = 0; i < SUMS; ++i) {
        sums[i] = summand(left, i, window) + summand(centre, i, window) + summand(right, i, window);
    }
}

kernel void linear_vector(global const uint4* restrict src, global uint4* restrict dst, Shape shape,
                          Window window) {
    const int chunk = get_global_id(0), top = get_global_id(1) * ROWS, z = get_global_id(2);
    if (chunk_outside(shape, chunk, top, z)) {
        return;
    }
    SUM above[SUMS], level[SUMS], below[SUMS], total[SUMS];
    sum_row(src + row_start(shape, max(top - 1, 0), z), shape, chunk, window, above);
    sum_row(src + row_start(shape, top, z), shape, chunk, window, level);
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        const int y = top + row;
        sum_row(src + row_start(shape, min(y + 1, shape.height - 1), z), shape, chunk, window, below);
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
