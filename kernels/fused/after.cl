// The point operations that follow a kernel's own work, on the samples
// that it has made. The host has generated `Fused` and `steps_after`.
#include "common/chunks.cl"
#include "common/rounding.cl"

// Only alpha may have arithmetic of its own, so a pixel of equal
// samples serves for any channel.
static inline SAMPLE sample_after(SAMPLE sample, int channel,
                                  Fused fused) {
#if HAS_AFTER
    const float value = to_float(sample);
    float pixel[4] = {value, value, value, value}, result[4];
    steps_after(pixel, pixel, result, fused);
    return to_sample(CHANNELS == 4 && channel == 3 ? result[3]
                                                   : result[0]);
#else
    return sample;
#endif
}

// `index` counts the words of the row.
static inline uint word_after(uint word, int index, Fused fused) {
    uint result = 0;
#pragma unroll
    for (int i = 0; i < WORD_SAMPLES; ++i) {
        put_sample(&result, i,
                   sample_after(get_sample(&word, i),
                                (index * WORD_SAMPLES + i) & 3, fused));
    }
    return HAS_AFTER ? result : word;
}
