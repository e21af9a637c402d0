// The lesser and the greater of two words of keys. For integers a word
// is a pair of 16-bit lanes. An 8-bit sample lies in a lane's upper
// byte, where whatever the lower byte holds cannot change its order.
#include "common/order.cl"

static inline uint lesser_keys(uint a, uint b) {
#if IS_FLOAT
    return min(a, b);
#elif NVIDIA_CAPABILITY >= 90
    uint result;
    asm("min.u16x2 %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b));
    return result;
#else
    return as_uint(min(as_ushort2(a), as_ushort2(b)));
#endif
}

static inline uint greater_keys(uint a, uint b) {
#if IS_FLOAT
    return max(a, b);
#elif NVIDIA_CAPABILITY >= 90
    uint result;
    asm("max.u16x2 %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b));
    return result;
#else
    return as_uint(max(as_ushort2(a), as_ushort2(b)));
#endif
}

// Four 8-bit samples, from the lanes of the even and of the odd ones.
static inline uint interleave(uint even, uint odd) {
    return bitselect(even >> 8, odd, 0xFF00FF00u);
}
