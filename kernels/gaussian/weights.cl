// The arithmetic of gaussian. WEIGHTED says that alpha weighs colour.
// The weights peak at index PEAK, and are zero beyond the radius.
#include "common/rounding.cl"

// What one sample adds to its channel's sum, before it is weighed by
// its distance.
static inline float term(float sample, float alpha, int channel) {
    return WEIGHTED && channel < 3 ? sample * alpha : sample;
}

static inline float finish(float sum, float alpha_sum, int channel) {
    if (WEIGHTED && channel < 3) {
        return alpha_sum == 0 ? 0 : sum / alpha_sum;
    }
    return sum;
}

// With SHARPENS the result is unsharp's, whose amount follows the
// weights. Alpha then stays as it is.
static inline float sharpen(float blurred, float own, int channel,
                            constant float* weights) {
    return CHANNELS == 4 && channel == 3
               ? own
               : own + weights[2 * PEAK + 1] * (own - blurred);
}
