// For operations that compute in floats whatever the image stores.
#include "common/image.cl"

// The nearest whole number from 0 to `white`, in the lowest 16 bits;
// NaN gives 0. From 2^23 up a float holds no fraction, so the addition
// rounds half to even, and much faster than a conversion instruction.
static inline uint round_and_clamp(float value, float white) {
    return as_uint(fmin(fmax(value, 0.0f), white) + 0x1p23f);
}

// What an integer sample would hold of a value.
static inline float as_stored(float value, float white) {
    return as_float(round_and_clamp(value, white)) - 0x1p23f;
}

static inline SAMPLE to_sample(float value) {
#if IS_FLOAT
    return value;
#else
    return (SAMPLE)round_and_clamp(value, (SAMPLE)0xFFFF);
#endif
}

// Puts an integer into the low bits of 2^23, then subtracts 2^23.
static inline float to_float(SAMPLE sample) {
#if IS_FLOAT
    return sample;
#else
    return as_float(sample | 0x4B000000u) - 0x1p23f;
#endif
}
