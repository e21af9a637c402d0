// Each work-item makes a tile of STRETCH × ROWS pixels in long, plain loops, which a CPU's compiler turns
// into vector instructions. Its column sums slide down the tile and stay in the core's cache.
#include "linear/mean.cl"

// Weighted channels need their pixel's alpha. Plain ones are one flat line of samples.
#define STEP (WEIGHTED ? 4 : 1)

static inline void add_row(global const SAMPLE* restrict row, global SUM* restrict columns, long samples,
                           Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            columns[i + c] += term(row[i + c], row[i + STEP - 1], c, window);
        }
    }
}

static inline void slide_down(global const SAMPLE* restrict enters, global const SAMPLE* restrict leaves,
                              global SUM* restrict columns, long samples, Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            columns[i + c] += term(enters[i + c], enters[i + STEP - 1], c, window) -
                              term(leaves[i + c], leaves[i + STEP - 1], c, window);
        }
    }
}

static inline void repeat_column(global const SUM* edge, global SUM* columns, int count) {
    for (int i = 0; i < count * CHANNELS; ++i) {
        columns[i] = edge[i % CHANNELS];
    }
}

static inline void sum_across(global const SUM* restrict columns, global SUM* restrict sums, long samples,
                              int radius) {
    // A sliding sum cannot be vectorised, so it only pays for a wide window.
    if (IS_FLOAT || radius <= 3) {
        for (long i = 0; i < samples; ++i) {
            sums[i] = columns[i] + columns[i + CHANNELS] + columns[i + 2 * CHANNELS];
        }
        for (long dx = 3; dx < 2 * radius; dx += 2) {
            for (long i = 0; i < samples; ++i) {
                sums[i] += columns[i + dx * CHANNELS] + columns[i + (dx + 1) * CHANNELS];
            }
        }
        return;
    }
    const long reach = 2 * radius * CHANNELS;
    SUM running[CHANNELS] = {0};
    for (long i = 0; i < reach; i += CHANNELS) {
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            running[c] += columns[i + c];
        }
    }
    for (long i = 0; i < samples; i += CHANNELS) {
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            sums[i + c] = running[c] + columns[i + reach + c];
            running[c] = sums[i + c] - columns[i + c];
        }
    }
}

static inline void store_means(global const SUM* restrict sums, global SAMPLE* restrict row, long samples,
                               Window window) {
    for (long i = 0; i < samples; i += STEP) {
#pragma unroll
        for (int c = 0; c < STEP; ++c) {
            row[i + c] = mean(sums[i + c], sums[i + STEP - 1], c, window);
        }
    }
}

// Each tile has `room` sums of scratch: a row of window sums, then its column sums.
kernel void linear_rows(global const SAMPLE* src, global SAMPLE* dst, Shape shape, Window window,
                        global SUM* scratch, int room) {
    const int left = get_global_id(0) * STRETCH, top = get_global_id(1) * ROWS, z = get_global_id(2);
    if (outside(shape, left, top, z)) {
        return;
    }
    const int radius = window.radius, right = min(left + STRETCH, shape.width);
    const int first = max(left - radius, 0), last = min(right + radius, shape.width);
    const int made = (right - left) * CHANNELS, read = (last - first) * CHANNELS;
    const size_t tile_row = (size_t)z * ((shape.height + ROWS - 1) / ROWS) + get_global_id(1);
    global SUM* sums =
        scratch + (tile_row * ((shape.width + STRETCH - 1) / STRETCH) + get_global_id(0)) * room;
    global SUM* columns = sums + made;
    global SUM* inside = columns + (first - left + radius) * CHANNELS;

    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
        // Floats start afresh: subtracting would carry NaN and rounding errors out of the window.
        if (IS_FLOAT || y == top) {
            for (int i = 0; i < read; ++i) {
                inside[i] = 0;
            }
            for (int dy = -radius; dy <= radius; ++dy) {
                add_row(src + nearest(shape, first, y + dy, z), inside, read, window);
            }
        } else {
            slide_down(src + nearest(shape, first, y + radius, z),
                       src + nearest(shape, first, y - radius - 1, z), inside, read, window);
        }
        repeat_column(inside, columns, first - left + radius);
        repeat_column(inside + read - CHANNELS, inside + read, right + radius - last);
        sum_across(columns, sums, made, radius);
        store_means(sums, dst + at(shape, left, y, z), made, window);
    }
}
