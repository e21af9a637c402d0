// Weighted sums without converting each sample. An integer's bits are
// already a tiny (subnormal) float, with which NVIDIA computes at full
// speed. Multiply each weight by WEIGHT_SCALE and the sum by SUM_SCALE:
// all are powers of two, so the result is that of plain floats.
#include "common/rounding.cl"

#define WEIGHT_SCALE (IS_FLOAT ? 1 : 0x1p74f)

#if defined(NVIDIA_CAPABILITY) && !IS_FLOAT
#define SUM_SCALE 0x1p75f
#define to_tiny(sample) as_float((uint)(SAMPLE)(sample))
#define tiny_at(words, index) as_float(sample_bits(words, index, 0))
#else
#define SUM_SCALE 1
#define to_tiny(sample) (to_float(sample) * (1 / WEIGHT_SCALE))
#define tiny_at(words, index)                                          \
    (float_at(words, index) * (1 / WEIGHT_SCALE))
#endif

// Four samples, as they are read fastest.
#if SAMPLE_BYTES == 1
typedef uint Four;
#else
typedef JOIN(SAMPLE, 4) Four;
#endif
