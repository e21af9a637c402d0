#include "point/point.cl"

// Alpha has a factor and an offset of its own, which only rescale it to
// the result's type. So all channels share one vector instruction.
typedef struct {
    float factor, offset, alpha_factor, alpha_offset;
} Parameters;

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters p) {
    return channel == ALPHA
               ? fma(pixel[channel], p.alpha_factor, p.alpha_offset)
               : fma(pixel[channel], p.factor, p.offset);
}
