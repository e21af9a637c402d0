// Flips, crops and point operations that may change the pixel format.
// Each work-item makes PIXELS pixels, which fill whole STOREs.
#define SPAN_WORDS ((PIXELS * PIXEL_BYTES + 3) / 4)
#include "common/span.cl"

#define STORES                                                         \
    (int)(PIXELS * RESULT_CHANNELS * RESULT_BYTES / sizeof(STORE))

kernel void KERNEL_NAME(global const uint4* restrict src,
                        global RESULT* restrict dst, Shape to,
                        Fused fused) {
    const int item = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, item * PIXELS, y, z)) {
        return;
    }
    const int first =
        fused.left +
        (MIRRORS ? to.width - (item + 1) * PIXELS : item * PIXELS);
    uint span[SPAN_WORDS];
    load_span(src +
                  row_start(fused.from, fused.top + fused.down * y, z),
              fused.from, first * PIXEL_BYTES, span);
    union {
        STORE stores[STORES];
        RESULT samples[PIXELS * RESULT_CHANNELS];
    } made;
#pragma unroll
    for (int x = 0; x < PIXELS; ++x) {
        float pixel[4], result[4];
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            pixel[c] = float_at(
                span, (MIRRORS ? PIXELS - 1 - x : x) * CHANNELS + c);
        }
        steps_before(pixel, pixel, result, fused);
#pragma unroll
        for (int c = 0; c < RESULT_CHANNELS; ++c) {
            made.samples[x * RESULT_CHANNELS + c] =
                to_result(result[c]);
        }
    }
    const int row_stores =
        to.pitch * RESULT_BYTES / (uint)sizeof(STORE);
#pragma unroll
    for (int i = 0; i < STORES; ++i) {
        if (item * STORES + i < row_stores) {
            ((global STORE*)(dst +
                             at(to, 0, y, z)))[item * STORES + i] =
                made.stores[i];
        }
    }
}
