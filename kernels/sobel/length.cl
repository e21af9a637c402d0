// The length of a gradient. Floats are scaled by a power of two first,
// so that their squares neither overflow nor vanish.
#include "common/rounding.cl"

static inline float length_of(float across, float down) {
#if IS_FLOAT
    const float larger = fabs(across) + fabs(down);
    const float scale = larger > 0x1p60f    ? 0x1p-70f
                        : larger < 0x1p-50f ? 0x1p90f
                                            : 1;
    across *= scale;
    down *= scale;
    return sqrt(fma(across, across, down * down)) / scale;
#else
    return sqrt(fma(across, across, down * down));
#endif
}
