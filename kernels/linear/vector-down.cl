// Unlike naive, this sums columns, for vector-across to add up. Each
// work-item slides a quad down ROWS rows, adding the row that enters
// and subtracting the one that leaves. It stands in for vector-strip.
#include "linear/column-sums.cl"

static inline void add_row(global const uint4* src, Shape shape,
                           int quad, int y, int z, bool subtract,
                           Window window, SUM* sums) {
    uint words[BLOCK_WORDS];
    load_block(src + row_start(shape, clamp(y, 0, shape.height - 1), z),
               shape, quad, words);
#pragma unroll
    for (int i = 0; i < 4 * CHANNELS; ++i) {
        const SUM value = term(get_sample(words, i),
                               get_sample(words, i | 3), i % 4, window);
        sums[i] = subtract ? sums[i] - value : sums[i] + value;
    }
}

kernel void linear_vector_down(global const uint4* restrict src,
                               global Column* restrict columns,
                               Shape shape, Window window, int runs) {
    const int quad = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (outside(shape, 4 * quad, top, z)) {
        return;
    }
    SUM sums[4 * CHANNELS];
    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
        // Floats start afresh: subtracting would carry NaN and rounding
        // errors out of the window.
        if (IS_FLOAT || y == top) {
#pragma unroll
            for (int i = 0; i < 4 * CHANNELS; ++i) {
                sums[i] = 0;
            }
            for (int dy = -window.radius; dy <= window.radius; ++dy) {
                add_row(src, shape, quad, y + dy, z, false, window,
                        sums);
            }
        } else {
            add_row(src, shape, quad, y + window.radius, z, false,
                    window, sums);
            add_row(src, shape, quad, y - window.radius - 1, z, true,
                    window, sums);
        }
#pragma unroll
        for (int pixel = 0; pixel < 4; ++pixel) {
            Column column;
#pragma unroll
            for (int c = 0; c < COLUMN_LANES; ++c) {
                column.channel[c] =
                    c < CHANNELS ? sums[pixel * CHANNELS + c] : 0;
            }
            columns[column_row(shape, runs, y, z) +
                    column_index(runs, 4 * quad + pixel)] = column;
        }
    }
}
