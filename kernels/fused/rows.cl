// Flips, crops and point operations for a CPU. Each work-item makes a
// stretch of a row in a plain loop, which the compiler vectorises.
#include "fused/before.cl"

// Runs the point operations on `count` pixels, where they lie.
static inline void change_samples(global SAMPLE* samples, long count,
                                  Fused fused) {
#if CHANNELS == 4
    for (long x = 0; HAS_BEFORE && x < count; ++x) {
#pragma unroll
        for (int c = 0; c < 4; ++c) {
            samples[4 * x + c] =
                sample_before(samples[4 * x + c], c, fused);
        }
    }
#else
    for (long i = 0; HAS_BEFORE && i < count * CHANNELS; ++i) {
        samples[i] = sample_before(samples[i], 0, fused);
    }
#endif
}

kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global RESULT* restrict dst, Shape to,
                        Fused fused) {
    const int left = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, left, y, z)) {
        return;
    }
    global const SAMPLE* in =
        src + at(fused.from,
                 fused.left + (MIRRORS ? to.width - 1 - left : left),
                 fused.top + fused.down * y, z);
    global RESULT* out = dst + result_at(to, left, y, z);
    const long count = min(STRETCH, to.width - left);
#if SAMPLEWISE
    // Two simple loops vectorise much better than one that does both.
    for (long x = 0; x < count; ++x) {
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            out[x * CHANNELS + c] =
                in[(MIRRORS ? -x : x) * CHANNELS + c];
        }
    }
    change_samples(out, count, fused);
#else
    for (long x = 0; x < count; ++x) {
        float pixel[4], result[4];
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            pixel[c] = in[(MIRRORS ? -x : x) * CHANNELS + c];
        }
        steps_before(pixel, pixel, result, fused);
#pragma unroll
        for (int c = 0; c < RESULT_CHANNELS; ++c) {
            out[x * RESULT_CHANNELS + c] =
                HAS_BEFORE ? to_result(result[c]) : (RESULT)result[c];
        }
    }
#endif
}
