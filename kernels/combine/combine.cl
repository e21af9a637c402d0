#include "point/point.cl"

// A float has too few digits for a product of 16-bit samples.
static inline float product(float a, float b) {
#if SAMPLE_BYTES == 2
    return ((uint)a * (uint)b + 32767) / 65535;
#else
    return a * b * (1.0f / SAMPLE_MAX);
#endif
}

// HOW counts subtract, difference, multiply, min and max from 0. Alpha
// is the first image's.
static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters parameters) {
    const float a = pixel[channel], b = other[channel];
    const float results[] = {a - b, fabs(a - b), product(a, b),
                             b < a || isnan(a) ? b : a,
                             b > a || isnan(b) ? b : a};
    return channel == ALPHA ? a : results[HOW];
}
