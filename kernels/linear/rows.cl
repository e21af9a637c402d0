// Unlike naive, each work-item makes a tile of STRETCH × `rows` pixels
// in plain loops, which a CPU's compiler vectorises. Its column sums
// slide down the tile (a row enters, a row leaves) and stay cached.
#include "common/prefetch.cl"
#include "linear/mean.cl"

// Samples per loop turn: a whole pixel if alpha weighs the colour, and
// otherwise one.
#define STEP (WEIGHTED ? 4 : 1)
#define SUM16 JOIN(SUM, 16)

static inline void add_row(global const SAMPLE* restrict row,
                           global COLUMN_SUM* restrict columns,
                           long samples, Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            columns[i + c] +=
                term(row[i + c], row[i + STEP - 1], c, window);
        }
    }
}

static inline void slide_down(global const SAMPLE* restrict enters,
                              global const SAMPLE* restrict leaves,
                              global COLUMN_SUM* restrict columns,
                              long samples, Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            columns[i + c] +=
                term(enters[i + c], enters[i + STEP - 1], c, window) -
                term(leaves[i + c], leaves[i + STEP - 1], c, window);
        }
    }
}

static inline void repeat_column(global const COLUMN_SUM* edge,
                                 global COLUMN_SUM* columns,
                                 int count) {
    for (int c = 0; c < CHANNELS; ++c) {
        const COLUMN_SUM sum = edge[c];
        for (int x = 0; x < count; ++x) {
            columns[x * CHANNELS + c] = sum;
        }
    }
}

#if IS_FLOAT
static inline void sum_across(global const SUM* restrict columns,
                              global SUM* restrict sums, long samples,
                              int radius) {
    for (long i = 0; i < samples; ++i) {
        sums[i] = columns[i + CHANNELS];
    }
    for (long dx = 2; dx <= 2 * radius; dx += 2) {
        for (long i = 0; i < samples; ++i) {
            sums[i] += columns[i + dx * CHANNELS] +
                       columns[i + (dx + 1) * CHANNELS];
        }
    }
}
#else
static inline SUM16 load_sums(global const COLUMN_SUM* columns) {
    return JOIN(convert_, SUM16)(vload16(0, columns));
}
// Adds to each of 16 samples the earlier ones of its channel, and that
// channel's last one in `before`. Doubling steps take the place of a
// loop in which each sample waits for the one before.
static inline SUM16 accumulate(SUM16 steps, SUM16 before) {
#if CHANNELS == 1
    steps += (SUM16)((SUM)0, steps.s012, steps.s3456, steps.s789abcde);
    steps += (SUM16)((SUM)0, (SUM)0, steps.s01, steps.s2345,
                     steps.s6789abcd);
#endif
#if CHANNELS == 3
    steps += (SUM16)((SUM)0, (SUM)0, (SUM)0, steps.s0, steps.s1234,
                     steps.s56789abc);
    steps += (SUM16)((JOIN(SUM, 4))0, (SUM)0, (SUM)0, steps.s01,
                     steps.s23456789);
    steps += (SUM16)((JOIN(SUM, 8))0, (JOIN(SUM, 4))0, steps.s0123);
    return steps + before.sdefdefdefdefdefd;
#else
    steps += (SUM16)((JOIN(SUM, 4))0, steps.s0123, steps.s456789ab);
    steps += (SUM16)((JOIN(SUM, 8))0, steps.lo);
    return steps + (CHANNELS == 1 ? before.sffffffffffffffff
                                  : before.scdefcdefcdefcdef);
#endif
}

// Each filter window's sum is the one before, plus the column that
// enters and minus the one that leaves.
static inline void
slide_across(global const COLUMN_SUM* restrict columns,
             global SUM* restrict sums, long samples, int radius,
             global const SAMPLE* enters, global const SAMPLE* leaves,
             global const SAMPLE* row) {
    const long side = (2 * radius + 1) * CHANNELS;
    SUM start[16] = {0};
    for (long i = 0; i < side; i += CHANNELS) {
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            start[16 - CHANNELS + c] += columns[i + c];
        }
    }
    SUM16 windows = vload16(0, start);
    for (long i = 0; i < samples; i += 16) {
        windows = accumulate(load_sums(columns + i + side) -
                                 load_sums(columns + i),
                             windows);
        *(global SUM16*)(sums + i) = windows;
        // This loop reads only cached sums, so the rows that the next
        // loops need can arrive meanwhile.
        fetch_early(enters + i);
        fetch_early(leaves + i);
        fetch_early(row + i);
    }
}
#endif

static inline void store_means(global const SUM* restrict sums,
                               global SAMPLE* restrict row,
                               long samples, Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            row[i + c] =
                mean(sums[i + c], sums[i + STEP - 1], c, window);
        }
    }
}

// Each tile has twice `room` sums of scratch: a row of filter windows'
// sums, then a row of column sums, which starts with the column just
// before the first window.
kernel void linear_rows(global const SAMPLE* src, global SAMPLE* dst,
                        Shape shape, Window window, int room, int rows,
                        global SUM* scratch) {
    const int left = get_global_id(0) * STRETCH,
              top = get_global_id(1) * rows, z = get_global_id(2);
    if (outside(shape, left, top, z)) {
        return;
    }
    const int radius = window.radius,
              right = min(left + STRETCH, shape.width);
    const int first = max(left - radius - 1, 0),
              last = min(right + radius, shape.width);
    const int made = (right - left) * CHANNELS,
              read = (last - first) * CHANNELS;
    const size_t tile_row =
        (size_t)z * ((shape.height + rows - 1) / rows) +
        get_global_id(1);
    global SUM* sums =
        scratch + (tile_row * ((shape.width + STRETCH - 1) / STRETCH) +
                   get_global_id(0)) *
                      2 * room;
    global COLUMN_SUM* columns = (global COLUMN_SUM*)(sums + room);
    global COLUMN_SUM* inside =
        columns + (first - left + radius + 1) * CHANNELS;

    for (int y = top; y < min(top + rows, shape.height); ++y) {
        // Floats start afresh: subtracting would carry NaN and rounding
        // errors out of the window.
        if (IS_FLOAT || y == top) {
            for (int i = 0; i < read; ++i) {
                inside[i] = 0;
            }
            for (int dy = -radius; dy <= radius; ++dy) {
                add_row(src + nearest(shape, first, y + dy, z), inside,
                        read, window);
            }
        } else {
            slide_down(src + nearest(shape, first, y + radius, z),
                       src + nearest(shape, first, y - radius - 1, z),
                       inside, read, window);
        }
        repeat_column(inside, columns, first - left + radius + 1);
        repeat_column(inside + read - CHANNELS, inside + read,
                      right + radius - last);
        global SAMPLE* row = dst + at(shape, left, y, z);
#if IS_FLOAT
        sum_across(columns, sums, made, radius);
#else
        slide_across(columns, sums, made, radius,
                     src + nearest(shape, left, y + radius + 1, z),
                     src + nearest(shape, left, y - radius, z), row);
#endif
        store_means(sums, row, made, window);
    }
}
