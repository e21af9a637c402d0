// Like local, but built for a largest RADIUS, so that every loop
// unrolls and each weight is a part of an instruction. Going across, a
// work-item makes 16 samples from each sum that it reads.
#include "common/chunks.cl"
#include "common/column.cl"
#include "common/group.cl"
#include "common/tiny.cl"
#include "gaussian/weights.cl"

#define REACH (RADIUS * CHANNELS)
// A tile has HALO samples on each side that only supply column sums.
#define HALO ((REACH + 15) / 16 * 16)
#define TILE_SAMPLES (STAGED - 2 * HALO)

// Four sums are a cell. A spare one after every four lets neighbouring
// work-items, which read four cells apart, use different memory banks.
#define ROW_CELLS (STAGED / 16 * 5)
#define CELL(index) ((index) + ((index) >> 2))

// The weights from the middle outwards, times WEIGHT_SCALE. There are
// enough for the largest RADIUS.
typedef struct {
    float at[31];
} Taps;

// Zero times NaN is NaN, so floats must skip what lies beyond the
// filter window.
static inline float add_tap(float sum, float weight, float value) {
    return IS_FLOAT && weight == 0 ? sum : weight * value + sum;
}

// Sums down four columns, for ROWS rows.
static inline void sum_down(global const Four* row, Column column,
                            local float4* cells, Taps taps) {
    float sums[ROWS][4] = {{0}};
#pragma unroll
    for (int y = -RADIUS; y < ROWS + RADIUS; ++y) {
        const union {
            Four whole;
            uint words[SAMPLE_BYTES];
        } read = {row[y < 0 ? above(column, -y) : below(column, y)]};
        const float alpha = float_at(read.words, 3);
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            const float value = term(tiny_at(read.words, i), alpha, i);
#pragma unroll
            for (int made = 0; made < ROWS; ++made) {
                if (y - made >= -RADIUS && y - made <= RADIUS) {
                    sums[made][i] = add_tap(
                        sums[made][i],
                        taps.at[y < made ? made - y : y - made], value);
                }
            }
        }
    }
#pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        cells[y * ROW_CELLS] =
            (float4)(sums[y][0], sums[y][1], sums[y][2], sums[y][3]);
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
static inline void sum_across(local const float4* cells, Taps taps,
                              float* sums) {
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
                    sums[made] = add_tap(sums[made], taps.at[distance],
                                         values[i]);
                }
            }
        }
    }
}

kernel void gaussian_unrolled(global const SAMPLE* restrict src,
                              global uint4* restrict dst,
                              local float4* cells, Shape shape,
                              constant float* weights, int radius,
                              Taps taps) {
    const int left = tile_index(0) * TILE_SAMPLES - HALO,
              top = tile_index(1) * ROWS, z = tile_index(2);
    const int end = shape.width * CHANNELS - left;

    for (int i = max(-left, 0) + 4 * item_in_group();
         i < min(end, STAGED); i += 4 * group_items()) {
        sum_down((global const Four*)(src + at(shape, 0, top, z)),
                 column_around((left + i) >> 2, top, shape.height,
                               shape.pitch >> 2),
                 cells + CELL(i / 4), taps);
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
            uint own[4], words[4];
            load_chunk((global const uint4*)src + start, shape, chunk,
                       own);
            float values[CHUNK_SAMPLES];
#pragma unroll
            for (int i = 0; i < CHUNK_SAMPLES; ++i) {
                const int made = part * CHUNK_SAMPLES + i;
                const float scale = WEIGHTED && i % 4 < 3
                                        ? 1
                                        : SUM_SCALE / WEIGHT_SCALE;
                const float blurred =
                    scale * finish(sums[made], sums[made | 3], i % 4);
                values[i] = SHARPENS
                                ? sharpen(blurred, float_at(own, i),
                                          i % 4, weights)
                                : blurred;
            }
#pragma unroll
            for (int i = 0; i < 4; ++i) {
                words[i] = to_word(values + i * WORD_SAMPLES);
            }
            if (chunk < row_chunks(shape)) {
                dst[start + chunk] = to_chunk(words);
            }
        }
    }
}
