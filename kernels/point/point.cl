// What a point operation's file starts with. That file then defines
//
//   float apply(const float* pixel, const float* other, int channel,
//               Parameters parameters)
//
// which returns one sample of the result, in the result's stored units.
// `other` is the pixel of the second image, if there is one. The kernel
// around it is one of the files beside this one. The host defines
// RESULT, RESULT_BYTES, RESULT_CHANNELS and RESULT_MAX for the output.
#include "common/rounding.cl"

// A product must be rounded before a sum takes it, or a fused step
// could give other bits than the step alone.
#pragma OPENCL FP_CONTRACT OFF

#define SAMPLE_MAX (IS_FLOAT ? 1 : SAMPLE_BYTES == 1 ? 255 : 65535)
#define ALPHA 3

#if !HAS_PARAMETERS
typedef int Parameters; // a struct cannot be empty
#endif

// The index of a pixel's first sample in the output.
static inline size_t result_at(Shape shape, int x, int y, int z) {
    return at(shape, 0, y, z) + x * RESULT_CHANNELS;
}

// Integers round half to even and clamp, and NaN gives 0.
static inline RESULT to_result(float value) {
#if RESULT_BYTES == 4
    return value;
#else
    return (RESULT)round_and_clamp(value, RESULT_MAX);
#endif
}
