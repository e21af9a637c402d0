// The arithmetic of project, and of slice, which is the greatest of one
// plane. HOW counts max, min and mean from 0. The host defines SUM,
// wide enough for a mean's sum.
#include "common/order.cl"

// The `count` planes from `first` on, of an axis whose `planes` planes
// are `stride` slices apart. The input starts at slice `source` of the
// whole, and the result at `result`.
typedef struct {
    int first, count, planes, stride, source, result;
    float scale; // a power of two that keeps a sum of floats finite
} Planes;

static inline int first_slice(Planes p, int z) {
    return ((z + p.result) / p.stride * p.planes + p.first) * p.stride +
           (z + p.result) % p.stride - p.source;
}

#if HOW < 2
typedef KEY Total;
#define NO_TOTAL (HOW == 0 ? 0 : (KEY)0xFFFFFFFFu)

static inline Total fold(Total total, SAMPLE sample, SAMPLE alpha,
                         int channel, Planes p) {
    return HOW == 0 ? max(total, to_key(sample))
                    : min(total, to_key(sample));
}

static inline SAMPLE finish(Total total, Total alpha, int channel,
                            Planes p) {
    return from_key(total);
}
#else
typedef SUM Total;
#define NO_TOTAL 0

// Alpha weighs the colour.
static inline Total fold(Total total, SAMPLE sample, SAMPLE alpha,
                         int channel, Planes p) {
    const SUM term = IS_FLOAT ? (SUM)(sample * p.scale) : (SUM)sample;
    return total + (CHANNELS == 4 && channel < 3 ? term * alpha : term);
}

static inline SAMPLE finish(Total total, Total alpha, int channel,
                            Planes p) {
#if IS_FLOAT
    const SUM divisor =
        CHANNELS == 4 && channel < 3 ? alpha : p.count * p.scale;
    return divisor == 0 ? 0 : total / divisor;
#else
    // Halves round to even.
    const SUM divisor = CHANNELS == 4 && channel < 3
                            ? max(alpha, (SUM)1)
                            : (SUM)p.count;
    const SUM mean = total / divisor, rest = total - mean * divisor;
    return mean + (2 * rest + (mean & 1) > divisor);
#endif
}
#endif
