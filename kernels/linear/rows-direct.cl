// Unlike naive, each work-item makes a stretch of a row in a plain
// loop, which a CPU's compiler vectorises. For radius 1 without alpha
// weighting, where nine cached loads cost less than storing sums.
#include "common/prefetch.cl"
#include "linear/mean.cl"

// The samples that are made between two rounds of fetch_early.
#define PIECE (512 / SAMPLE_BYTES)

// Makes the samples `first` to `last` - 1. Their neighbours are
// `before` and `after` samples away.
static inline void make_samples(global const SAMPLE* restrict above,
                                global const SAMPLE* restrict level,
                                global const SAMPLE* restrict below,
                                global SAMPLE* restrict to, long first,
                                long last, long before, long after,
                                Window window) {
    for (long i = first; i < last; ++i) {
        SUM sum = 0;
#pragma unroll
        for (int y = 0; y < 3; ++y) {
            global const SAMPLE* middle = (y == 0   ? above
                                           : y == 1 ? level
                                                    : below) +
                                          i;
            sum += term(middle[-before], 0, 0, window) +
                   term(*middle, 0, 0, window) +
                   term(middle[after], 0, 0, window);
        }
        // In 16 bits, twice as many samples fit into a vector.
        to[i] = SAMPLE_BYTES == 1 ? (ushort)(sum + 4) / 9
                                  : mean(sum, 0, 0, window);
    }
}

kernel void linear_rows_direct(global const SAMPLE* src,
                               global SAMPLE* dst, Shape shape,
                               Window window) {
    const int left = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, left, y, z)) {
        return;
    }
    global const SAMPLE* above = src + nearest(shape, 0, y - 1, z);
    global const SAMPLE* level = src + at(shape, 0, y, z);
    global const SAMPLE* below = src + nearest(shape, 0, y + 1, z);
    global SAMPLE* to = dst + at(shape, 0, y, z);
    const int first = left * CHANNELS,
              last = min(left + STRETCH, shape.width) * CHANNELS;
    const int last_pixel = (shape.width - 1) * CHANNELS;

    if (left == 0) {
        make_samples(above, level, below, to, 0, CHANNELS, 0,
                     min(last_pixel, CHANNELS), window);
    }
    for (int i = first; i < last; i += PIECE) {
        // `above` and `level` are still cached from the row before.
#pragma unroll
        for (int line = 0; line < PIECE; line += 64 / SAMPLE_BYTES) {
            fetch_early(below + i + 2 * PIECE + line);
            fetch_early(to + i + 2 * PIECE + line);
        }
        make_samples(above, level, below, to, max(i, CHANNELS),
                     min(min(i + PIECE, last), last_pixel), CHANNELS,
                     CHANNELS, window);
    }
    if (last > last_pixel) {
        make_samples(above, level, below, to, last_pixel, last,
                     min(last_pixel, CHANNELS), 0, window);
    }
}
