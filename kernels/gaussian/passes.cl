// The Gaussian is separable: a pass down the columns and one across
// their sums take 2 × (2 × radius + 1) terms, not the square. Both
// passes make several results from each value that they read. The
// includer defines SUMS, the address space of the sums.
#define PACK 4
#include "common/packs.cl"
#include "gaussian/weights.cl"

// A quad is 4 pixels, which are CHANNELS packs.
#define QUAD_SAMPLES (4 * CHANNELS)

// The layout of column sums: each row holds `quads` quads, from quad
// `first` of the image on. It has all quads' first packs, then their
// second, and so on, so that neighbouring work-items read side by side.
typedef struct {
    int first, quads;
} Layout;

static inline int sum_index(Layout layout, uint pack) {
    return pack % CHANNELS * layout.quads + pack / CHANNELS -
           layout.first;
}

// Zero times NaN is NaN, so floats must skip what lies beyond the
// filter window.
static inline float add_weighed(float sum, float weight, float value) {
    return IS_FLOAT && weight == 0 ? sum : weight * value + sum;
}

// Sums down the columns of one pack for ROWS rows from `top`, and
// stores the sums of the rows that lie inside the image.
static inline void sum_down(global const Pack* src, SUMS float4* rows,
                            Layout layout, Shape shape, int pack,
                            int top, int z, constant float* weights,
                            int radius) {
    float sums[ROWS][PACK] = {{0}};
    for (int dy = -radius; dy < ROWS + radius; dy += 4) {
        Pack loaded[4];
#pragma unroll
        for (int k = 0; k < 4; ++k) {
            loaded[k] = src[pack_row(shape, top + dy + k, z) + pack];
        }
#pragma unroll
        for (int k = 0; k < 4; ++k) {
            float values[PACK];
            unpack(loaded[k], values);
#pragma unroll
            for (int row = 0; row < ROWS; ++row) {
                const float weight = (weights + PEAK + dy)[k - row];
#pragma unroll
                for (int i = 0; i < PACK; ++i) {
                    sums[row][i] =
                        add_weighed(sums[row][i], weight,
                                    term(values[i], values[3], i));
                }
            }
        }
    }
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        if (top + row < shape.height) {
            rows[row * CHANNELS * layout.quads +
                 sum_index(layout, pack)] =
                (float4)(sums[row][0], sums[row][1], sums[row][2],
                         sums[row][3]);
        }
    }
}

static inline void load_quad(SUMS const float4* row, Layout layout,
                             int quad, float* values) {
#pragma unroll
    for (int i = 0; i < CHANNELS; ++i) {
        const float4 sums = row[i * layout.quads + quad - layout.first];
        values[4 * i] = sums.x;
        values[4 * i + 1] = sums.y;
        values[4 * i + 2] = sums.z;
        values[4 * i + 3] = sums.w;
    }
}

static inline void load_edge_quad(SUMS const float4* row, Layout layout,
                                  int quad, int width, float* values) {
#pragma unroll
    for (int i = 0; i < QUAD_SAMPLES; ++i) {
        const uint sample =
            clamp(4 * quad + i / CHANNELS, 0, width - 1) * CHANNELS +
            i % CHANNELS;
        values[i] =
            ((SUMS const float*)(row +
                                 sum_index(layout,
                                           sample /
                                               PACK)))[sample % PACK];
    }
}

// Adds to one quad's `sums` the column sums of the quad that lies
// `distance` pixels to its right.
static inline void add_quad(const float* values,
                            constant float* weights, int distance,
                            float* sums) {
#pragma unroll
    for (int from = 0; from < 4; ++from) {
#pragma unroll
        for (int i = 0; i < QUAD_SAMPLES; ++i) {
            sums[i] = add_weighed(
                sums[i],
                (weights + PEAK + distance)[from - i / CHANNELS],
                values[from * CHANNELS + i % CHANNELS]);
        }
    }
}

// Stores one pack of blurred values. `own` is the input's row.
static inline void store_pack(float* values, global const Pack* own,
                              global Pack* to, int pack,
                              constant float* weights) {
#if SHARPENS
    float owns[PACK];
    unpack(own[pack], owns);
#pragma unroll
    for (int i = 0; i < PACK; ++i) {
        values[i] = sharpen(values[i], owns[i], i % 4, weights);
    }
#endif
    to[pack] = to_pack(values);
}

// Makes one quad of the result from a row of column sums.
static inline void sum_across(SUMS const float4* row,
                              global const Pack* own, global Pack* to,
                              Layout layout, Shape shape, int quad,
                              constant float* weights, int radius) {
    const int reach = (radius + 3) / 4;
    float sums[QUAD_SAMPLES] = {0}, values[QUAD_SAMPLES];
    for (int step = -reach; step <= reach; ++step) {
        if ((uint)(quad + step) < (uint)shape.width / 4) {
            load_quad(row, layout, quad + step, values);
        } else {
            load_edge_quad(row, layout, quad + step, shape.width,
                           values);
        }
        add_quad(values, weights, 4 * step, sums);
    }
#pragma unroll
    for (int i = 0; i < QUAD_SAMPLES; ++i) {
        values[i] = finish(sums[i], sums[i | 3], i % 4);
    }
#pragma unroll
    for (int i = 0; i < CHANNELS; ++i) {
        if (quad * CHANNELS + i < row_packs(shape)) {
            store_pack(values + PACK * i, own, to, quad * CHANNELS + i,
                       weights);
        }
    }
}
