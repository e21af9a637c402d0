#include "point/point.cl"

typedef struct {
    float level;
} Parameters;

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters p) {
    if (channel == ALPHA) {
        return pixel[channel];
    }
    return pixel[channel] > p.level ? SAMPLE_MAX : 0;
}
