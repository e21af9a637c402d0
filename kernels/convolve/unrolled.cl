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
                             int pack, float* span) {
#pragma unroll
    for (int i = -SIDE_PACKS; i <= SIDE_PACKS; ++i) {
        unpack(row[clamp(pack + i, 0, row_packs(shape) - 1)],
               span + OWN + i * PACK);
    }
    const int before = pack * PACK,
              after = shape.width * CHANNELS - before;
    if (before < REACH || after < PACK + REACH) {
        repeat_edges(span, before, after);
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

kernel void convolve_unrolled(global const Pack* restrict src,
                              global Pack* restrict dst, Shape shape,
                              Matrix matrix, constant Weight* weights) {
    const int pack = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (pack >= row_packs(shape) || outside(shape, 0, top, z)) {
        return;
    }
    Sum sums[ROWS][PACK] = {{0}};
#pragma unroll
    for (int read = 0; read < ROWS + 2 * RADIUS_Y; ++read) {
        float span[SPAN];
        load_span(src + pack_row(shape, top + read - RADIUS_Y, z),
                  shape, pack, span);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            if (row <= read && read <= row + 2 * RADIUS_Y) {
                add_row(span, weights, read - row, sums[row]);
            }
            if (read == row + 2 * RADIUS_Y &&
                top + row < shape.height) {
                dst[pack_row(shape, top + row, z) + pack] =
                    finish_pack(sums[row], matrix);
            }
        }
    }
}
