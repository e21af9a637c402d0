// The arithmetic of linear. The host defines SUM, wide enough for the
// largest filter window, and WEIGHTED: whether alpha weighs the colour.
#include "common/image.cl"

typedef struct {
    int radius;
    uint taps;
    uint multiplier, shift; // n / taps is mul_hi(n, multiplier) >>
                            // shift for any n below 2^31
    float reciprocal;       // 1 / taps
    float scale; // a power of two that keeps a sum of the largest
                 // floats finite
} Window;

// What one sample adds to its channel's sum.
static inline SUM term(SAMPLE sample, SAMPLE alpha, int channel,
                       Window window) {
    const SUM unit = IS_FLOAT ? (SUM)window.scale : 1;
    return WEIGHTED && channel < 3 ? sample * (alpha * unit)
                                   : sample * unit;
}

#if IS_FLOAT
static inline SAMPLE mean(SUM sum, SUM alpha_sum, int channel,
                          Window window) {
    if (WEIGHTED && channel < 3) {
        return alpha_sum == 0 ? 0 : sum / alpha_sum;
    }
    return sum / (window.taps * window.scale);
}
#else
// Devices have no instruction that divides integers. A quotient below
// 2^16 is within 1 of its float estimate, and the remainder tells which
// way. Below 2^8, the 10 bits of half_recip are enough.
static inline SUM quotient(SUM dividend, uint divisor) {
    const float reciprocal = SAMPLE_BYTES == 1
                                 ? half_recip((float)divisor)
                                 : 1.0f / (float)divisor;
    const SUM estimate = (uint)((float)dividend * reciprocal);
    const SUM product = estimate * divisor;
    return estimate - (product > dividend) +
           (product + divisor <= dividend);
}

static inline SAMPLE mean(SUM sum, SUM alpha_sum, int channel,
                          Window window) {
    if (WEIGHTED && channel < 3) {
        return quotient(sum + alpha_sum / 2, max((uint)alpha_sum, 1u));
    }
#if SAMPLE_BYTES == 1
    // A mean is at least 3e-5 from a tie, more than this product's
    // error. From 2^23 up a float holds no fraction, so the addition
    // rounds into the lowest bits.
    return as_uint((int)sum * window.reciprocal + 0x1p23f);
#else
    return (uint)((ulong)((uint)sum + window.taps / 2) *
                      window.multiplier >>
                  32) >>
           window.shift;
#endif
}
#endif
