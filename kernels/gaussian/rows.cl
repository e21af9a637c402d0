// Unlike naive, each work-item makes a stretch of ROWS rows, one row at
// a time: it sums down the columns, then across those sums. All loops
// run along the row, so a CPU's compiler turns them into vector
// instructions.
#include "gaussian/weights.cl"

// Samples per loop turn: a pixel if alpha weighs the colour, else one.
#define UNIT (WEIGHTED ? 4 : 1)

// Adds to `sums` two rows equally far above and below the result's.
static inline void add_rows(global float* restrict sums,
                            global const SAMPLE* restrict above,
                            global const SAMPLE* restrict below,
                            long count, float weight, bool first) {
    for (long unit = 0; unit < count / UNIT; ++unit) {
#pragma unroll
        for (int c = 0; c < UNIT; ++c) {
            const long i = unit * UNIT + c,
                       alpha = unit * UNIT + UNIT - 1;
            const float sum = first ? 0 : sums[i];
            if (IS_FLOAT || WEIGHTED) {
                sums[i] =
                    weight * term(above[i], above[alpha], c) +
                    (weight * term(below[i], below[alpha], c) + sum);
            } else {
                sums[i] = weight * (above[i] + below[i]) + sum;
            }
        }
    }
}

// Two rows' sum, at 16 samples.
static inline float16 pair_sum(global const SAMPLE* above,
                               global const SAMPLE* below) {
    return convert_float16(convert_int16(vload16(0, above)) +
                           convert_int16(vload16(0, below)));
}

// Sums down 64 columns of plain integers in registers.
static inline void sum_down(global const SAMPLE* restrict level,
                            global float* restrict sums, Shape shape,
                            int y, constant float* weights,
                            int radius) {
    float16 parts[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        parts[i] = weights[PEAK] * convert_float16(vload16(i, level));
    }
    for (int dy = 1; dy <= radius; ++dy) {
        global const SAMPLE* above =
            level - (long)min(dy, y) * shape.pitch;
        global const SAMPLE* below =
            level + (long)min(dy, shape.height - 1 - y) * shape.pitch;
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            parts[i] += weights[PEAK + dy] *
                        pair_sum(above + 16 * i, below + 16 * i);
        }
    }
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        vstore16(parts[i], i, sums);
    }
}

// Sums across the column sums, 32 samples at a time in registers.
static inline void sum_across(global const float* restrict columns,
                              global float* restrict sums, long count,
                              constant float* weights, int radius) {
    for (long i = 0; i < count; i += 32) {
        global const float* middle = columns + i;
        float16 low = weights[PEAK] * vload16(0, middle),
                high = weights[PEAK] * vload16(1, middle);
        float16 low_right = 0, high_right = 0;
        for (long dx = 1; dx <= radius; ++dx) {
            low +=
                weights[PEAK + dx] * vload16(0, middle - dx * CHANNELS);
            high +=
                weights[PEAK + dx] * vload16(1, middle - dx * CHANNELS);
            low_right +=
                weights[PEAK + dx] * vload16(0, middle + dx * CHANNELS);
            high_right +=
                weights[PEAK + dx] * vload16(1, middle + dx * CHANNELS);
        }
        vstore16(low + low_right, 0, sums + i);
        vstore16(high + high_right, 1, sums + i);
    }
}

static inline void store_row(global const float* restrict sums,
                             global const SAMPLE* restrict own,
                             global SAMPLE* restrict to, long count,
                             constant float* weights) {
    for (long unit = 0; unit < count / UNIT; ++unit) {
#pragma unroll
        for (int c = 0; c < UNIT; ++c) {
            const long i = unit * UNIT + c;
            const float blurred =
                finish(sums[i], sums[unit * UNIT + UNIT - 1], c);
            to[i] = to_sample(
                SHARPENS ? sharpen(blurred, own[i], i & 3, weights)
                         : blurred);
        }
    }
}

// Each work-item has two rows of `room` floats in `scratch`.
kernel void gaussian_rows(global const SAMPLE* src, global SAMPLE* dst,
                          Shape shape, constant float* weights,
                          int radius, int room, global float* scratch) {
    const int left = get_global_id(0) * STRETCH,
              top = get_global_id(1) * ROWS, z = get_global_id(2);
    if (outside(shape, left, top, z)) {
        return;
    }
    const int across = (shape.width + STRETCH - 1) / STRETCH,
              down = (shape.height + ROWS - 1) / ROWS;
    global float* sums =
        scratch +
        (((size_t)z * down + top / ROWS) * across + left / STRETCH) *
            2 * room;
    global float* columns =
        sums + room + radius * CHANNELS; // at pixel `left`

    const int right = min(left + STRETCH, shape.width),
              made = (right - left) * CHANNELS;
    const int from = max(left - radius, 0),
              to = min(right + radius, shape.width);
    const int begin = (from - left) * CHANNELS,
              end = (to - left) * CHANNELS;
    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
        global const SAMPLE* level = src + at(shape, from, y, z);
        const int done =
            IS_FLOAT || WEIGHTED ? 0 : (end - begin) / 64 * 64;
        for (int i = 0; i < done; i += 64) {
            sum_down(level + i, columns + begin + i, shape, y, weights,
                     radius);
        }
        add_rows(columns + begin + done, level + done, level + done,
                 end - begin - done, weights[PEAK] / 2, true);
        for (int dy = 1; dy <= radius; ++dy) {
            add_rows(columns + begin + done,
                     src + nearest(shape, from, y - dy, z) + done,
                     src + nearest(shape, from, y + dy, z) + done,
                     end - begin - done, weights[PEAK + dy], false);
        }
        // Repeat the edge columns, always from the edge itself: Intel's
        // compiler breaks a loop that copies its own results.
        for (int i = -radius * CHANNELS; i < begin; ++i) {
            columns[i] =
                columns[begin + (i + radius * CHANNELS) % CHANNELS];
        }
        for (int i = end; i < made + radius * CHANNELS; ++i) {
            columns[i] = columns[end - CHANNELS + (i - end) % CHANNELS];
        }
        sum_across(columns, sums, made, weights, radius);
        store_row(sums, src + at(shape, left, y, z),
                  dst + at(shape, left, y, z), made, weights);
    }
}
