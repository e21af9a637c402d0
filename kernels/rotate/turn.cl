// Where a pixel of the result lies in the input. Places are integers in
// 2^-31 pixels, since a float has too few digits on a large image.
#include "common/rounding.cl"

// The cosine and the sine are in 2^-30. (u, v) is the result's first
// pixel from its middle, and (x, y) the input's middle, in half pixels.
typedef struct {
    int cosine, sine, u, v, x, y;
} Turn;

static inline long2 place_of(Turn turn, int x, int y) {
    const long u = turn.u + 2 * x, v = turn.v + 2 * y;
    return (
        long2)(turn.cosine * u + turn.sine * v + turn.x * 0x40000000L,
               turn.cosine * v - turn.sine * u + turn.y * 0x40000000L);
}

static inline int whole_of(long place) {
    return place >> 31;
}

static inline float fraction_of(long place) {
    return as_float(0x3F800000u | ((uint)place >> 8 & 0x7FFFFF)) - 1;
}

// Alpha has weighed the colour in `sums`.
static inline float finish(const float* sums, int channel) {
    const float alpha =
        CHANNELS == 4 && channel < 3 ? sums[CHANNELS - 1] : 1;
    return alpha == 0 ? 0 : sums[channel] / alpha;
}
