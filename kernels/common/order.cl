// Samples as unsigned keys in the same order. NaN counts as greater
// than any number, and minus zero as less than zero.
#include "common/image.cl"

#if IS_FLOAT
#define KEY uint

static inline KEY to_key(float sample) {
    const uint bits = isnan(sample) ? 0x7FC00000u : as_uint(sample);
    return bits ^ (as_uint(as_int(bits) >> 31) | 0x80000000u);
}

// With a signed shift or a comparison, Intel's CPU compiler gets this
// wrong in work-groups that do not fill its vectors.
static inline float from_key(KEY key) {
    return as_float(key ^ (((key >> 31) - 1) | 0x80000000u));
}
#else
#define KEY SAMPLE

static inline KEY to_key(SAMPLE sample) {
    return sample;
}

static inline SAMPLE from_key(KEY key) {
    return key;
}
#endif
