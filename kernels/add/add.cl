#include "point/point.cl"

// An integer sum stops at white. Alpha is the first image's.
static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters parameters) {
    return channel == ALPHA ? pixel[channel]
                            : pixel[channel] + other[channel];
}
