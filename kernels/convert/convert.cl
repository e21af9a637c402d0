// The arithmetic of convert. The host defines RESULT, RESULT_BYTES,
// RESULT_CHANNELS and RESULT_MAX for the output.
#include "common/rounding.cl"

#define SAMPLE_MAX (IS_FLOAT ? 1 : SAMPLE_BYTES == 1 ? 255 : 65535)

// The index of a pixel's first sample in the output.
static inline size_t result_at(Shape shape, int x, int y, int z) {
    return at(shape, 0, y, z) + x * RESULT_CHANNELS;
}

// One channel of the input. Where the result has no alpha, the pixel
// is laid over white.
static inline float visible(const float* pixel, int channel) {
#if CHANNELS == 4 && RESULT_CHANNELS < 4
    if (pixel[3] < SAMPLE_MAX) {
        const float alpha = pixel[3] * (1.0f / SAMPLE_MAX);
        const float shown = pixel[channel] * alpha;
        return alpha > 0 ? shown + (SAMPLE_MAX - pixel[3]) : SAMPLE_MAX;
    }
#endif
    return pixel[channel];
}

// One channel of the result, still in the input's range.
static inline float mix_channel(const float* pixel, int channel) {
#if CHANNELS > 1 && RESULT_CHANNELS == 1
    return 0.299f * visible(pixel, 0) + 0.587f * visible(pixel, 1) +
           0.114f * visible(pixel, 2);
#else
    return channel == 3 && CHANNELS < 4
               ? SAMPLE_MAX
               : visible(pixel, CHANNELS == 1 ? 0 : channel);
#endif
}

static inline RESULT rescale(float value) {
    const float scaled = value * ((float)RESULT_MAX / SAMPLE_MAX);
#if RESULT_BYTES == 4
    return scaled;
#else
    return (RESULT)round_and_clamp(scaled, RESULT_MAX);
#endif
}
