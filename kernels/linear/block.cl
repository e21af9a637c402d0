// Each work-item makes a block 8 pixels wide and 6 high. Its 48 filter
// windows overlap, so it reads each pixel once and adds it to all that
// hold it: 80 reads at radius 1, where naive makes 432.
#include "common/chunks.cl"
#include "linear/mean.cl"

#define WIDE 8
#define HIGH 6
#define PIXELS (WIDE * HIGH)

static inline void sum_windows(global const SAMPLE* src, Shape shape,
                               int left, int top, int z, int c,
                               Window window, SUM sums[HIGH][WIDE]) {
    const int radius = window.radius;
    for (int dy = -radius; dy < HIGH + radius; ++dy) {
        SUM across[WIDE] = {0};
        for (int dx = -radius; dx < WIDE + radius; ++dx) {
            global const SAMPLE* pixel =
                src + nearest(shape, left + dx, top + dy, z);
            const SUM value =
                term(pixel[c], pixel[CHANNELS - 1], c, window);
#pragma unroll
            for (int x = 0; x < WIDE; ++x) {
                across[x] +=
                    dx - radius <= x && x <= dx + radius ? value : 0;
            }
        }
#pragma unroll
        for (int i = 0; i < PIXELS; ++i) {
            const int x = i % WIDE, y = i / WIDE;
            sums[y][x] +=
                dy - radius <= y && y <= dy + radius ? across[x] : 0;
        }
    }
}

// The hint stops Intel's CPU compiler from vectorising across
// work-items, which it gets wrong here.
__attribute__((vec_type_hint(uint4))) kernel void
linear_block(global const SAMPLE* src, global uint2* dst, Shape shape,
             Window window) {
    const int left = get_global_id(0) * WIDE,
              top = get_global_id(1) * HIGH, z = get_global_id(2);
    if (outside(shape, left, top, z)) {
        return;
    }
    SUM alphas[HIGH][WIDE] = {{0}};
    if (WEIGHTED) {
        sum_windows(src, shape, left, top, z, CHANNELS - 1, window,
                    alphas);
    }
    uint words[HIGH][2 * PIXEL_BYTES] = {{0}};
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        SUM sums[HIGH][WIDE] = {{0}};
        sum_windows(src, shape, left, top, z, c, window, sums);
#pragma unroll
        for (int i = 0; i < PIXELS; ++i) {
            const int x = i % WIDE, y = i / WIDE;
            put_sample(words[y], x * CHANNELS + c,
                       mean(sums[y][x], alphas[y][x], c, window));
        }
    }
    // Blocks are far apart in memory, and storing them a sample at a
    // time would cost all that was saved.
#pragma unroll
    for (int i = 0; i < HIGH * PIXEL_BYTES; ++i) {
        const int y = i / PIXEL_BYTES,
                  pair = left / WIDE * PIXEL_BYTES + i % PIXEL_BYTES;
        if (!chunk_outside(shape, pair / 2, top + y, z)) {
            dst[2 * row_start(shape, top + y, z) + pair] =
                vload2(i % PIXEL_BYTES, words[y]);
        }
    }
}
