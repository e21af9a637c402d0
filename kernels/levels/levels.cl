#include "point/point.cl"

typedef struct {
    float low, high, gamma;
} Parameters;

static inline float power(float base, float exponent) {
#ifdef NVIDIA_CAPABILITY // whose fast power is precise enough
    return native_exp2(exponent * native_log2(base));
#else
    return powr(base, exponent);
#endif
}

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters p) {
    float share = (pixel[channel] - p.low) * (1 / (p.high - p.low));
    if (!IS_FLOAT || !isnan(share)) {
        share = fmin(fmax(share, 0.0f), 1.0f);
    }
    if (p.gamma != 1) {
        share = power(share, 1 / p.gamma);
    }
    return channel == ALPHA ? pixel[channel] : share * SAMPLE_MAX;
}
