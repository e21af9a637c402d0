// The filters of resize. FILTER counts lanczos, area, bilinear and
// nearest from 0.

// One direction: `from` pixels of the whole input become `to`. The
// input starts at pixel `source` of the whole, and the result at
// `result`.
typedef struct {
    int from, to, source, result;
} Scale;

// How far the centre of an input pixel lies from that of a result
// pixel, in units of which they are 2 × to and 2 × from wide. In
// integers, that is exact on any image.
static inline long distance_of(Scale scale, int input, int result) {
    return (2L * (input + scale.source) + 1) * scale.to -
           (2L * (result + scale.result) + 1) * scale.from;
}

// The distance from which on an input pixel weighs nothing.
static inline long reach_of(Scale scale) {
    const long wider = 2L * max(scale.from, scale.to);
    return FILTER == 0   ? 3 * wider
           : FILTER == 1 ? (long)scale.from + scale.to
           : FILTER == 2 ? wider
                         : scale.to + 1;
}

// The first and the last input pixel that a result pixel may need.
static inline int2 taps_of(Scale scale, int result) {
    const long centre = -distance_of(scale, 0, result),
               step = 2L * scale.to;
    return (int2)((centre - reach_of(scale)) / step,
                  (centre + reach_of(scale)) / step);
}

static inline float weight_of(Scale scale, int input, int result) {
    const long distance = distance_of(scale, input, result),
               wider = 2L * max(scale.from, scale.to);
    const long inside = reach_of(scale) - (long)abs(distance);
    if (inside <= 0) {
        return 0;
    }
#if FILTER == 0
    const float t = (float)distance / wider;
    return distance == 0           ? 1
           : distance % wider == 0 ? 0
                                   : 3 * sinpi(t) * sinpi(t / 3) /
                                         (M_PI_F * M_PI_F * t * t);
#elif FILTER == 1
    return (float)min(inside, 2L * min(scale.from, scale.to)) /
           (2L * min(scale.from, scale.to));
#elif FILTER == 2
    return (float)inside / wider;
#else
    return distance > -scale.to;
#endif
}
