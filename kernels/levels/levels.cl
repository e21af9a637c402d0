#include "point/point.cl"

typedef struct {
    float low, high, gamma;
} Parameters;

static inline float power(float base, float exponent) {
#ifdef NVIDIA_CAPABILITY // whose fast power is precise enough
    return native_exp2(exponent * native_log2(base));
#else
    // powr would keep a CPU's compiler from vectorising. Series give
    // the logarithm of the mantissa, and 2 to the power of a fraction.
    const int bits = as_int(base * 0x1p32f); // no longer subnormal
    const int whole = (bits - as_int(M_SQRT1_2_F)) >> 23;
    const float mantissa = as_float(bits - whole * (1 << 23));
    const float t = (mantissa - 1) / (mantissa + 1), u = t * t;
    const float series =
        fma(fma(fma(0.43425594f, u, 0.57658454f), u, 0.96180076f), u,
            2.88539007f);
    const float product = exponent * fma(t, series, whole - 32);
    const float least = product < -127 ? -127 : product;
    const float shifted = least + 0x1.8p23f,
                f = least - (shifted - 0x1.8p23f);
    const float fraction = fma(
        fma(fma(fma(fma(0.00133909f, f, 0.00967077f), f, 0.05550356f),
                f, 0.24022212f),
            f, 0.69314718f),
        f, 1);
    return base > 0
               ? fraction * as_float((as_uint(shifted) + 127) << 23)
               : base;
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
