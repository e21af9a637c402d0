// Resizing is separable: a pass down the columns, then one across their
// sums. Both make four rows of the result at once, with weights that
// the host has listed. The includer defines SUMS, the address space of
// the sums.
#include "common/tiny.cl"

#define FLOATS JOIN(float, LANES)

// `starts` lists the first input pixel of each column of the result,
// and then the first input row of each four rows. `weights` has a
// float4 for each tap of each four rows, and then each column's first
// weight, each column's second, and so on. The weights of rows are
// times WEIGHT_SCALE.
typedef struct {
    int across, down;
} Taps;

#if LANES == 4
typedef Four Samples;
#else
typedef JOIN(SAMPLE, LANES) Samples;
#endif

static inline FLOATS tiny_lanes(Samples samples) {
#if IS_FLOAT
    return samples;
#elif LANES == 4
    const union {
        Samples all;
        uint words[SAMPLE_BYTES];
    } read = {samples};
    return (FLOATS)(tiny_at(read.words, 0), tiny_at(read.words, 1),
                    tiny_at(read.words, 2), tiny_at(read.words, 3));
#else
    return JOIN(convert_, FLOATS)(samples) *
           (1 / WEIGHT_SCALE / SUM_SCALE);
#endif
}

static inline FLOATS terms_of(Samples samples) {
    FLOATS values = tiny_lanes(samples);
    const FLOATS plain = values * WEIGHT_SCALE * SUM_SCALE;
#if WEIGHTED && LANES == 4
    values.s012 *= plain.s3;
#elif WEIGHTED && LANES == 8
    values *= (FLOATS)(plain.s333, 1, plain.s777, 1);
#elif WEIGHTED
    values *= (FLOATS)(plain.s333, 1, plain.s777, 1, plain.sbbb, 1,
                       plain.sfff, 1);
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
        const uint y = clamp(top + tap, 0, from.height - 1);
        const FLOATS values = terms_of(
            *(global const Samples*)(column +
                                     (size_t)y * (uint)from.pitch));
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
    } else {
        sum *= SUM_SCALE;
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
