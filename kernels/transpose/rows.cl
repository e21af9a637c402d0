// Unlike naive, each work-item transposes a large tile in plain loops,
// 4 × 4 pixels at a time in a CPU's vector registers. It writes along 4
// rows of the result, and uses up the input's cache lines while the
// core still holds them.
#include "common/image.cl"

// A Quad holds 4 pixels. In RGB 4 more samples come along, which the
// next block overwrites.
#if CHANNELS == 1
typedef JOIN(SAMPLE, 4) Quad;
#else
typedef JOIN(SAMPLE, 16) Quad;
#endif

typedef struct __attribute__((packed)) {
    Quad quad;
} Unaligned;

static inline void turn_block(global const SAMPLE* restrict in,
                              global SAMPLE* restrict out,
                              long in_pitch, long out_pitch) {
    const Quad a = ((global const Unaligned*)in)->quad,
               b = ((global const Unaligned*)(in + in_pitch))->quad,
               c = ((global const Unaligned*)(in + 2 * in_pitch))->quad,
               d = ((global const Unaligned*)(in + 3 * in_pitch))->quad;
#if CHANNELS == 1
    const Quad columns[4] = {
        (Quad)(a.s0, b.s0, c.s0, d.s0), (Quad)(a.s1, b.s1, c.s1, d.s1),
        (Quad)(a.s2, b.s2, c.s2, d.s2), (Quad)(a.s3, b.s3, c.s3, d.s3)};
#elif CHANNELS == 3
    const Quad columns[4] = {
        (Quad)(a.s012, b.s012, c.s012, d.s012, d.s0123),
        (Quad)(a.s345, b.s345, c.s345, d.s345, d.s0123),
        (Quad)(a.s678, b.s678, c.s678, d.s678, d.s0123),
        (Quad)(a.s9ab, b.s9ab, c.s9ab, d.s9ab, d.s0123)};
#else
    const Quad columns[4] = {
        (Quad)(a.s0123, b.s0123, c.s0123, d.s0123),
        (Quad)(a.s4567, b.s4567, c.s4567, d.s4567),
        (Quad)(a.s89ab, b.s89ab, c.s89ab, d.s89ab),
        (Quad)(a.scdef, b.scdef, c.scdef, d.scdef)};
#endif
#pragma unroll
    for (int y = 0; y < 4; ++y) {
        ((global Unaligned*)(out + y * out_pitch))->quad = columns[y];
    }
}

// The pixels that a Quad touches.
#define REACH (CHANNELS == 3 ? 6 : 4)

kernel void transpose_rows(global const SAMPLE* restrict src,
                           global SAMPLE* restrict dst, Shape from,
                           Shape to) {
    const int left = get_global_id(0) * STRETCH,
              top = get_global_id(1) * ROWS, z = get_global_id(2);
    if (outside(to, left, top, z)) {
        return;
    }
    const int right = min(left + STRETCH, to.width),
              bottom = min(top + ROWS, to.height);
    for (int y = top; y < bottom; y += 4) {
        int x = left;
        for (; x + REACH <= right && y + REACH <= to.height; x += 4) {
            turn_block(src + at(from, y, x, z), dst + at(to, x, y, z),
                       from.pitch, to.pitch);
        }
        for (; x < right; ++x) {
            for (int row = y; row < min(y + 4, bottom); ++row) {
                for (int c = 0; c < CHANNELS; ++c) {
                    dst[at(to, x, row, z) + c] =
                        src[at(from, row, x, z) + c];
                }
            }
        }
    }
}
