// Unlike naive, this is built for the matrix's RADIUS_X and RADIUS_Y,
// so every loop unrolls and the filter window lives in registers. Each
// work-item makes a pack in each of ROWS rows, and reads every row that
// they need once.
#include "common/packs.cl"
#include "convolve/sum.cl"

#define REACH (RADIUS_X * CHANNELS)
#define SIDE_PACKS ((REACH + PACK - 1) / PACK)
#define OWN                                                            \
    (SIDE_PACKS *                                                      \
     PACK) // where the work-item's own samples start in its span
#define SPAN (PACK + 2 * OWN)

// Beyond an edge, each sample takes the value of the one that is a
// pixel nearer.
static inline void repeat_edges(float* span, int before, int after) {
#pragma unroll
    for (int i = 1; i <= REACH; ++i) {
        span[OWN - i] =
            i > before ? span[OWN - i + CHANNELS] : span[OWN - i];
    }
#pragma unroll
    for (int i = 1; REACH > 0 && i < PACK + REACH; ++i) {
        span[OWN + i] =
            i >= after ? span[OWN + i - CHANNELS] : span[OWN + i];
    }
}

static inline void load_span(global const Pack* row, Shape shape,
                             int pack, bool is_at_edge, float* span) {
#pragma unroll
    for (int i = -SIDE_PACKS; i <= SIDE_PACKS; ++i) {
        unpack(row[is_at_edge ? clamp(pack + i, 0, row_packs(shape) - 1)
                              : pack + i],
               span + OWN + i * PACK);
    }
    if (is_at_edge) {
        repeat_edges(span, pack * PACK,
                     shape.width * CHANNELS - pack * PACK);
    }
}

// Adds a span of one input row to a pack's sums, as row `dy` of their
// filter windows. Alpha is copied, not summed.
static inline void add_row(const float* span, constant Weight* weights,
                           int dy, Sum* sums) {
#pragma unroll
    for (int i = 0; i < PACK; ++i) {
#pragma unroll
        for (int dx = 0; dx <= 2 * RADIUS_X; ++dx) {
            if (!is_alpha(i)) {
                sums[i] = add_term(
                    sums[i], weights[dy * (2 * RADIUS_X + 1) + dx],
                    span[OWN - REACH + i + dx * CHANNELS]);
            } else if (dy == RADIUS_Y) {
                sums[i] = span[OWN + i];
            }
        }
    }
}

static inline Pack finish_pack(const Sum* sums, Matrix matrix) {
    float values[PACK];
#pragma unroll
    for (int i = 0; i < PACK; ++i) {
        values[i] =
            is_alpha(i) ? ((float2)sums[i]).x : finish(sums[i], matrix);
    }
    return to_pack(values);
}

static inline void make_packs(global const Pack* restrict src,
                              global Pack* restrict dst, Shape shape,
                              Matrix matrix, constant Weight* weights,
                              int pack, int top, int z,
                              bool is_at_edge) {
    Sum sums[ROWS][PACK] = {{0}};
#pragma unroll
    for (int read = 0; read < ROWS + 2 * RADIUS_Y; ++read) {
        float span[SPAN];
        load_span(src + pack_row(shape, top + read - RADIUS_Y, z),
                  shape, pack, is_at_edge, span);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            if (row <= read && read <= row + 2 * RADIUS_Y) {
                add_row(span, weights, read - row, sums[row]);
            }
            if (read == row + 2 * RADIUS_Y &&
                (!is_at_edge || top + row < shape.height)) {
                dst[pack_row(shape, top + row, z) + pack] =
                    finish_pack(sums[row], matrix);
            }
        }
    }
}

kernel void convolve_unrolled(global const Pack* restrict src,
                              global Pack* restrict dst, Shape shape,
                              Matrix matrix, constant Weight* weights) {
    const int pack = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (pack >= row_packs(shape) || outside(shape, 0, top, z)) {
        return;
    }
    // Away from the edges nothing branches, so all loads start at once.
    if (pack < SIDE_PACKS ||
        (pack + 1 + SIDE_PACKS) * PACK > shape.width * CHANNELS ||
        top + ROWS > shape.height) {
        make_packs(src, dst, shape, matrix, weights, pack, top, z,
                   true);
    } else {
        make_packs(src, dst, shape, matrix, weights, pack, top, z,
                   false);
    }
}
