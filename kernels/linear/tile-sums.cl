// Column sums for local and local-wide, 4 rows at a time. Nothing is
// subtracted, which would carry a float's NaN and rounding errors out
// of its filter window.
#include "common/group.cl"
#include "linear/mean.cl"

#define SUM4 JOIN(SUM, 4)

// A column of samples: one in the first row, and all those below it.
typedef struct {
    global const SAMPLE* first;
    int channel;
} Column;

// Column `i`, counted in samples from `radius` pixels before the image.
static inline Column column_at(global const SAMPLE* src, Shape shape,
                               uint i, int z, int radius) {
    const Column column = {
        src + nearest(shape, (int)(i / CHANNELS) - radius, 0, z) +
            i % CHANNELS,
        i % CHANNELS};
    return column;
}

static inline SUM term_at(Column column, Shape shape, int y,
                          Window window) {
    global const SAMPLE* sample =
        column.first +
        (size_t)(uint)clamp(y, 0, shape.height - 1) * (uint)shape.pitch;
    return term(sample[0], WEIGHTED ? sample[3 - column.channel] : 0,
                column.channel, window);
}

static inline SUM sum_down(Column column, Shape shape, int first,
                           int last, Window window) {
    SUM sum = 0;
#pragma unroll 4
    for (int y = first; y <= last; ++y) {
        sum += term_at(column, shape, y, window);
    }
    return sum;
}

// The filter windows of 4 rows share the rows `top` + 3 - radius to
// `top` + radius. This sums each window's three other rows.
static inline SUM4 sum_ends(Column column, Shape shape, int top,
                            Window window) {
    SUM above[3], below[3];
#pragma unroll
    for (int row = 0; row < 3; ++row) {
        above[row] =
            term_at(column, shape, top - window.radius + row, window);
        below[row] = term_at(column, shape,
                             top + window.radius + 1 + row, window);
    }
    return (SUM4)(above[2] + above[1] + above[0], above[2] + above[1],
                  above[2], 0) +
           (SUM4)(0, below[0], below[0] + below[1],
                  below[0] + below[1] + below[2]);
}

// Stores the means of sample `i` in the 4 rows from `top`.
static inline void store_means(SUM4 sums, SUM4 alpha_sums,
                               global SAMPLE* dst, Shape shape, int i,
                               int top, int z, Window window) {
    const SUM sum[4] = {sums.x, sums.y, sums.z, sums.w},
              alpha_sum[4] = {alpha_sums.x, alpha_sums.y, alpha_sums.z,
                              alpha_sums.w};
#pragma unroll
    for (int row = 0; row < 4; ++row) {
        if (top + row < shape.height) {
            dst[at(shape, 0, top + row, z) + i] =
                mean(sum[row], alpha_sum[row], i % 4, window);
        }
    }
}
