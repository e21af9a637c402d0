// The arithmetic of convolve. The host defines PRECISE, and has already
// normalized the weights if the step asks for that.
#include "common/rounding.cl"

typedef struct {
    int radius_x, radius_y;
    float scale; // a power of two, taken out of the weights so that a
                 // sum of the largest floats stays finite
    float offset;
} Matrix;

#if PRECISE
// Large weights that cancel need more digits than a float has. A second
// float holds what the first lost.
typedef float2 Weight;
typedef float2 Sum;

static inline Sum add_term(Sum sum, Weight weight, float value) {
    const float term = fma(weight.x, value, 0.0f), total = sum.x + term,
                taken = total - sum.x;
    const float lost = (sum.x - (total - taken)) + (term - taken) +
                       fma(weight.x, value, -term);
    return (Sum)(total, sum.y + fma(weight.y, value, lost));
}

static inline float finish(Sum sum, Matrix matrix) {
    return fma(sum.x, matrix.scale, matrix.offset) +
           (isfinite(sum.x) ? sum.y * matrix.scale : 0.0f);
}
#else
typedef float Weight;
typedef float Sum;

static inline Sum add_term(Sum sum, Weight weight, float value) {
    return weight * value + sum;
}

static inline float finish(Sum sum, Matrix matrix) {
    return sum * matrix.scale + matrix.offset;
}
#endif

static inline bool is_alpha(long sample) {
    return CHANNELS == 4 && (sample & 3) == 3;
}
