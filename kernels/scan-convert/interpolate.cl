// Bilinear and trilinear interpolation, for both variants.
#include "common/image.cl"

// The value `share` of the way from `first` to `second`. Equal ones are
// returned as they are, so an infinity never meets a weight of 0.
static inline float blend(float first, float second, float share) {
    return first == second ? first
                           : first * (1 - share) + second * share;
}

// A neighbour of weight 0 is not read: it may lie beyond the image, or
// be a NaN.
static inline float bilinear(global const SAMPLE* first, Shape shape,
                             float3 share) {
    const int right = share.x > 0 ? CHANNELS : 0,
              below = share.y > 0 ? shape.pitch : 0;
    return blend(blend(first[0], first[right], share.x),
                 blend(first[below], first[below + right], share.x),
                 share.y);
}

// The value that lies `share` of the way from the sample `first` to the
// next line, row and slice.
static inline SAMPLE interpolate(global const SAMPLE* first,
                                 Shape shape, float3 share) {
    float value = bilinear(first, shape, share);
    if (share.z > 0) {
        value = blend(
            value, bilinear(first + at(shape, 0, 0, 1), shape, share),
            share.z);
    }
#if IS_FLOAT
    return value;
#else
    return (SAMPLE)rint(value);
#endif
}
