// Resizing is separable: a pass down the columns, then one across their
// sums. Both make four rows of the result at once, with weights that
// the host has listed. The includer defines SUMS, the address space of
// the sums.
#include "common/rounding.cl"

#define FLOATS JOIN(float, LANES)

// `starts` lists the first input pixel of each column of the result,
// and then the first input row of each four rows. `weights` has a
// float4 for each tap of each four rows, and then each column's first
// weight, each column's second, and so on.
typedef struct {
    int across, down;
} Taps;

static inline FLOATS load_values(global const SAMPLE* samples) {
#if IS_FLOAT
    FLOATS values = *(global const FLOATS*)samples;
#elif SAMPLE_BYTES == 1 && LANES == 4
    const uint word = *(global const uint*)samples;
    FLOATS values =
        (FLOATS)(to_float(word), to_float(word >> 8),
                 to_float(word >> 16), to_float(word >> 24));
#else
    FLOATS values =
        JOIN(as_, FLOATS)(JOIN(convert_uint, LANES)(*(global const JOIN(
                              SAMPLE, LANES)*)samples) |
                          0x4B000000u) -
        0x1p23f;
#endif
#if WEIGHTED && LANES == 4
    values.s012 *= values.s3;
#elif WEIGHTED && LANES == 8
    values *= (FLOATS)(values.s333, 1, values.s777, 1);
#elif WEIGHTED
    values *= (FLOATS)(values.s333, 1, values.s777, 1, values.sbbb, 1,
                       values.sfff, 1);
#endif
    return values;
}

// Sums down LANES columns, for the four rows of `block`. Zero times NaN
// is NaN, so floats must skip what lies beyond a filter.
static inline void sum_down(global const SAMPLE* column,
                            SUMS float4* sums, Shape from, Shape to,
                            global const uint* starts,
                            global const float* weights, Taps taps,
                            int block) {
    const int top = starts[to.width + block];
    global const float4* own =
        (global const float4*)weights + (size_t)block * taps.down;
    union {
        FLOATS all;
        float each[LANES];
    } rows[4] = {0};
#pragma unroll 6
    for (int tap = 0; tap < taps.down; ++tap) {
        const FLOATS values =
            load_values(column + (size_t)(uint)clamp(top + tap, 0,
                                                     from.height - 1) *
                                     (uint)from.pitch);
        const float4 read = own[tap];
        const float weight[4] = {read.x, read.y, read.z, read.w};
#pragma unroll
        for (int row = 0; row < 4; ++row) {
            if (!IS_FLOAT || weight[row] != 0) {
                rows[row].all += weight[row] * values;
            }
        }
    }
#pragma unroll
    for (int i = 0; i < LANES; ++i) {
        sums[i] = (float4)(rows[0].each[i], rows[1].each[i],
                           rows[2].each[i], rows[3].each[i]);
    }
}

// Makes one sample in the four rows of `block`. `sums` starts at sample
// `left` of the input's rows.
static inline void sum_across(SUMS const float4* sums, int left,
                              global SAMPLE* dst, Shape from, Shape to,
                              global const uint* starts,
                              global const float* weights, Taps taps,
                              int sample, int block, int z) {
    const int x = sample / (uint)CHANNELS, c = sample % (uint)CHANNELS,
              first = starts[x];
    global const float* own =
        weights + (size_t)((to.height + 3) / 4) * taps.down * 4 + x;
    float4 sum = 0, alpha = 0;
#pragma unroll 5
    for (int tap = 0; tap < taps.across; ++tap, own += to.width) {
        const int pixel =
            clamp(first + tap, 0, from.width - 1) * CHANNELS - left;
        if (!IS_FLOAT || *own != 0) {
            sum += *own * sums[pixel + c];
            alpha += *own * sums[pixel + CHANNELS - 1];
        }
    }
    if (WEIGHTED && c < 3) {
        sum = alpha <= (float4)0 ? (float4)0 : sum / alpha;
    }
    const float values[4] = {sum.x, sum.y, sum.z, sum.w};
#pragma unroll
    for (int row = 0; row < 4; ++row) {
        if (4 * block + row < to.height) {
            dst[at(to, 0, 4 * block + row, z) + sample] =
                to_sample(values[row]);
        }
    }
}
