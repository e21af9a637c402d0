// The point operations that follow a kernel's own work, on the samples
// that it has made. The host has generated `Fused` and `steps_after`.
#include "common/chunks.cl"
#include "common/rounding.cl"

#if HAS_AFTER
// Only alpha may have arithmetic of its own, so a pixel of equal
// samples serves for any channel.
static inline float value_after(float value, int channel, Fused fused) {

    float pixel[4] = {value, value, value, value}, result[4];
    steps_after(pixel, pixel, result, fused);
    return CHANNELS == 4 && channel == 3 ? result[3] : result[0];
}

static inline SAMPLE sample_after(SAMPLE sample, int channel,
                                  Fused fused) {
    return to_sample(value_after(to_float(sample), channel, fused));
}

// `index` counts the words of the row.
static inline uint word_after(uint word, int index, Fused fused) {
    float values[WORD_SAMPLES];
#pragma unroll
    for (int i = 0; i < WORD_SAMPLES; ++i) {
        values[i] = value_after(float_at(&word, i),
                                (index * WORD_SAMPLES + i) & 3, fused);
    }
    return to_word(values);
}
#else
#define sample_after(sample, channel, fused) (sample)
#define word_after(word, index, fused) (word)
#endif
