// Like local, but built for a largest RADIUS, so that every loop
// unrolls and the weights stay in registers. Going across, a work-item
// makes 16 samples from each sum that it reads.
#include "common/chunks.cl"
#include "common/group.cl"
#include "common/rounding.cl"
#include "gaussian/weights.cl"

#define REACH (RADIUS * CHANNELS)
// A tile has HALO samples on each side that only supply column sums.
#define HALO ((REACH + 15) / 16 * 16)
#define TILE_SAMPLES (STAGED - 2 * HALO)

// Four sums are a cell. A spare one after every four lets neighbouring
// work-items, which read four cells apart, use different memory banks.
#define ROW_CELLS (STAGED / 16 * 5)
#define CELL(index) ((index) + ((index) >> 2))

// Zero times NaN is NaN, so floats must skip what lies beyond the
// filter window.
static inline float add_tap(float sum, float weight, float value) {
    return IS_FLOAT && weight == 0 ? sum : weight * value + sum;
}

// Sums down four columns, for ROWS rows.
static inline void sum_down(global const SAMPLE* column,
                            local float4* cells, Shape shape, int top,
                            const float* taps) {
    float sums[ROWS][4] = {{0}};
#pragma unroll
    for (int y = -RADIUS; y < ROWS + RADIUS; ++y) {
        union {
            JOIN(SAMPLE, 4) whole;
            uint words[SAMPLE_BYTES];
        } read;
        global const SAMPLE* row =
            column + (size_t)(uint)clamp(top + y, 0, shape.height - 1) *
                         (uint)shape.pitch;
#if SAMPLE_BYTES == 1
        read.words[0] = *(global const uint*)row;
#else
        read.whole = *(global const JOIN(SAMPLE, 4)*)row;
#endif
        const float alpha = to_float(get_sample(read.words, 3));
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            const float value =
                term(to_float(get_sample(read.words, i)), alpha, i);
#pragma unroll
            for (int made = 0; made < ROWS; ++made) {
                if (y - made >= -RADIUS && y - made <= RADIUS) {
                    sums[made][i] = add_tap(
                        sums[made][i],
                        taps[y < made ? made - y : y - made], value);
                }
            }
        }
    }
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        cells[row * ROW_CELLS] = (float4)(sums[row][0], sums[row][1],
                                          sums[row][2], sums[row][3]);
    }
}

static inline local float* sum_at(local float4* row, int sample) {
    return (local float*)(row + CELL(sample / 4)) + sample % 4;
}

// `end` is the first staged sample beyond the image.
static inline void repeat_edges(local float4* cells, bool is_first,
                                int end) {
    const int count = is_first || end < STAGED ? ROWS * REACH : 0;
    for (int n = item_in_group(); n < count; n += group_items()) {
        local float4* row = cells + n / REACH * ROW_CELLS;
        const int i = n % REACH;
        if (is_first) {
            *sum_at(row, HALO - REACH + i) =
                *sum_at(row, HALO + i % CHANNELS);
        }
        if (end + i < STAGED) {
            *sum_at(row, end + i) =
                *sum_at(row, end - CHANNELS + i % CHANNELS);
        }
    }
}

// Makes 16 sums. `cells` starts HALO samples before them.
static inline void sum_across(local const float4* cells,
                              const float* taps, float* sums) {
#pragma unroll
    for (int cell = (HALO - REACH) / 4;
         cell < (HALO + 16 + REACH + 3) / 4; ++cell) {
        const float4 read = cells[CELL(cell)];
        const float values[4] = {read.x, read.y, read.z, read.w};
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            const int from = 4 * cell + i - HALO;
#pragma unroll
            for (int made = (from + HALO * CHANNELS) % CHANNELS;
                 made < 16; made += CHANNELS) {
                const int distance =
                    (from < made ? made - from : from - made) /
                    CHANNELS;
                if (distance <= RADIUS) {
                    sums[made] =
                        add_tap(sums[made], taps[distance], values[i]);
                }
            }
        }
    }
}

kernel void gaussian_unrolled(global const SAMPLE* restrict src,
                              global uint4* restrict dst,
                              local float4* cells, Shape shape,
                              constant float* weights, int radius) {
    const int left = tile_index(0) * TILE_SAMPLES - HALO,
              top = tile_index(1) * ROWS, z = tile_index(2);
    const int end = shape.width * CHANNELS - left;
    float taps[RADIUS + 1];
#pragma unroll
    for (int i = 0; i <= RADIUS; ++i) {
        taps[i] = weights[PEAK + i];
    }
    for (int i = max(-left, 0) + 4 * item_in_group();
         i < min(end, STAGED); i += 4 * group_items()) {
        sum_down(src + at(shape, 0, 0, z) + left + i,
                 cells + CELL(i / 4), shape, top, taps);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    repeat_edges(cells, left < 0, end);
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint across = TILE_SAMPLES / 16;
    for (uint n = item_in_group();
         n < across * min(ROWS, shape.height - top);
         n += group_items()) {
        const int row = n / across, first = n % across * 16;
        if (HALO + first >= end) {
            continue;
        }
        float sums[16] = {0};
        sum_across(cells + row * ROW_CELLS + first / 16 * 5, taps,
                   sums);
#pragma unroll
        for (int part = 0; part < SAMPLE_BYTES; ++part) {
            const int chunk =
                (left + HALO + first) / CHUNK_SAMPLES + part;
            const size_t start = row_start(shape, top + row, z);
            uint own[4], words[4] = {0};
            load_chunk((global const uint4*)src + start, shape, chunk,
                       own);
#pragma unroll
            for (int i = 0; i < CHUNK_SAMPLES; ++i) {
                const int made = part * CHUNK_SAMPLES + i;
                const float blurred =
                    finish(sums[made], sums[made | 3], i % 4);
                put_sample(
                    words, i,
                    to_sample(
                        SHARPENS ? sharpen(blurred,
                                           to_float(get_sample(own, i)),
                                           i % 4, weights)
                                 : blurred));
            }
            if (chunk < row_chunks(shape)) {
                dst[start + chunk] = to_chunk(words);
            }
        }
    }
}
