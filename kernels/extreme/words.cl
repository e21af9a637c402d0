// The extremes of whole words of samples. The host defines DILATES.
#include "common/chunks.cl"
#include "common/pairs.cl"

// The rows of the input that one row of `blocks` is the extreme of.
#define BLOCK_ROWS 8

static inline uint extreme(uint a, uint b) {
    return DILATES ? greater_keys(a, b) : lesser_keys(a, b);
}

// A word of samples as keys. Only 8-bit samples need `x`, for the even
// ones.
static inline uint2 to_keys(uint word) {
#if IS_FLOAT
    return (uint2)(0, to_key(as_float(word)));
#else
    return (uint2)(word << 8, word);
#endif
}

static inline uint from_keys(uint2 keys) {
#if IS_FLOAT
    return as_uint(from_key(keys.y));
#else
    return SAMPLE_BYTES == 1 ? interleave(keys.x, keys.y) : keys.y;
#endif
}

static inline uint2 extremes(uint2 a, uint2 b) {
    return (uint2)(SAMPLE_BYTES == 1 ? extreme(a.x, b.x) : 0,
                   extreme(a.y, b.y));
}

static inline uint4 extreme_of_four(uint4 a, uint4 b) {
    return (uint4)(extreme(a.x, b.x), extreme(a.y, b.y),
                   extreme(a.z, b.z), extreme(a.w, b.w));
}
