// For operations that compute in floats whatever the image stores.
#include "common/bytes.cl"
#include "common/image.cl"

// The nearest whole number from 0 to `white`, in the lowest 16 bits;
// NaN gives 0. From 2^23 up a float holds no fraction, so the addition
// rounds half to even, and much faster than a conversion instruction.
static inline uint round_and_clamp(float value, float white) {
#if NVIDIA_CAPABILITY >= 90 // which has a fast conversion to bytes
    if (white == 255) {
        uint byte;
        asm("cvt.rni.u8.f32 %0, %1;" : "=r"(byte) : "f"(value));
        return byte & 255;
    }
#endif
    return as_uint(fmin(fmax(value, 0.0f), white) + 0x1p23f);
}

// What an integer sample would hold of a value.
static inline float as_stored(float value, float white) {
    return as_float(round_and_clamp(value, white) | 0x4B000000u) -
           0x1p23f;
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

// Four bytes as a word, the first in its lowest bits.
static inline uint round_to_bytes(const float* values) {
    uint word = 0;
#if NVIDIA_CAPABILITY >= 90 // one instruction makes two bytes
#pragma unroll
    for (int i = 2; i >= 0; i -= 2) {
        asm("{.reg .s32 a, b; cvt.rni.s32.f32 a, %1;"
            "cvt.rni.s32.f32 b, %2;"
            "cvt.pack.sat.u8.s32.b32 %0, b, a, %0;}"
            : "+r"(word)
            : "f"(values[i]), "f"(values[i + 1]));
    }
#else
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        word |= (uint)(uchar)round_and_clamp(values[i], 255) << 8 * i;
    }
#endif
    return word;
}

// As many values as fill a word of samples.
static inline uint to_word(const float* values) {
#if IS_FLOAT
    return as_uint(values[0]);
#elif SAMPLE_BYTES == 2
    return to_sample(values[0]) | (uint)to_sample(values[1]) << 16;
#else
    return round_to_bytes(values);
#endif
}

// to_float of sample `index` of some words.
static inline float float_at(const uint* words, int index) {
#if IS_FLOAT
    return as_float(words[index]);
#else
    return as_float(sample_bits(words, index, 0x4B000000u)) - 0x1p23f;
#endif
}
