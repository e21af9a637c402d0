#include "point/point.cl"

// The channels `first` to `last`, as one gray value. HOW counts max,
// min and mean from 0.
typedef struct {
    float first, last;
} Parameters;

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters p) {
#if HOW == 2
    return pixel[0] * (1.0f / 3) + pixel[1] * (1.0f / 3) +
           pixel[2] * (1.0f / 3);
#else
    float found = pixel[0];
#pragma unroll
    for (int c = 1; c < CHANNELS; ++c) {
        const bool is_better = HOW == 0
                                   ? pixel[c] > found || isnan(pixel[c])
                                   : pixel[c] < found || isnan(found);
        found =
            c == p.first || (c > p.first && c <= p.last && is_better)
                ? pixel[c]
                : found;
    }
    return found;
#endif
}
