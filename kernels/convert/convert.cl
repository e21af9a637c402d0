#include "point/point.cl"

// One channel of the input. Where the result has no alpha, the pixel
// is laid over white.
static inline float visible(const float* pixel, int channel) {
#if CHANNELS == 4 && RESULT_CHANNELS < 4 && !IS_FLOAT
    return fma(pixel[channel], pixel[3] * (1.0f / SAMPLE_MAX),
               SAMPLE_MAX - pixel[3]);
#elif CHANNELS == 4 && RESULT_CHANNELS < 4
    // A float's alpha may lie outside 0 to 1, or hide a NaN.
    const float alpha = pixel[3];
    if (alpha < 1) {
        return alpha > 0 ? pixel[channel] * alpha + (1 - alpha) : 1;
    }
#endif
    return pixel[channel];
}

// One channel of the result, still in the input's range.
static inline float mix_channel(const float* pixel, int channel) {
#if CHANNELS > 1 && RESULT_CHANNELS == 1
    return fma(
        0.114f, visible(pixel, 2),
        fma(0.587f, visible(pixel, 1), 0.299f * visible(pixel, 0)));
#else
    return channel == 3 && CHANNELS < 4
               ? SAMPLE_MAX
               : visible(pixel, CHANNELS == 1 ? 0 : channel);
#endif
}

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters parameters) {
    return mix_channel(pixel, channel) *
           ((float)RESULT_MAX / SAMPLE_MAX);
}
