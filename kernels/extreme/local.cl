// Unlike naive, this takes the extreme down the columns and then across
// them. Going down, ROWS filter windows share their common rows. Going
// across in local memory, each pass makes the window four times as
// wide.
#include "common/group.cl"
#include "extreme/words.cl"

// A cell of local memory holds one column's keys of ROWS rows.
#define ROWS (IS_FLOAT ? 4 : 8)
#define NEUTRAL (DILATES ? 0 : 0xFFFFFFFFu)

// The cells of one word's samples lie apart, in different memory banks.
static inline uint cell_of(uint sample) {
    return sample % WORD_SAMPLES * ((STAGED + 8) / WORD_SAMPLES) +
           sample / WORD_SAMPLES;
}

// One column of words, in the input and in its blocks.
typedef struct {
    global const uint *rows, *blocks;
    uint pitch;
    int height;
} Column;

static inline uint2 keys_at(Column column, int y) {
    return to_keys(
        column.rows[(size_t)(uint)clamp(y, 0, column.height - 1) *
                    column.pitch]);
}

// The extreme of `found` and the rows `first` to `end` - 1.
static inline uint2 take_rows(uint2 found, global const uint* rows,
                              uint pitch, int first, int end) {
#pragma unroll 4
    for (int y = first; y < end; ++y) {
        found = extremes(found, to_keys(rows[(size_t)(uint)y * pitch]));
    }
    return found;
}

// The extremes down the filter windows of `count` rows from `top`.
static inline void go_down(Column column, int top, int count,
                           int radius, bool has_blocks, uint2* found) {
    const int first =
                  clamp(top + count - 1 - radius, 0, column.height - 1),
              end = min(top + radius + 1, column.height);
    int from = (first + BLOCK_ROWS - 1) / BLOCK_ROWS,
        to = end / BLOCK_ROWS;
    uint2 run = NEUTRAL;
    if (has_blocks && from < to) {
        run = take_rows(run, column.rows, column.pitch, first,
                        from * BLOCK_ROWS);
        run = take_rows(run, column.blocks, column.pitch, from, to);
        run = take_rows(run, column.rows, column.pitch, to * BLOCK_ROWS,
                        end);
    } else {
        run = take_rows(run, column.rows, column.pitch, first, end);
    }
#pragma unroll
    for (int row = ROWS - 1; row >= 0; --row) {
        if (row < count) {
            run =
                row < count - 1
                    ? extremes(run, keys_at(column, top + row - radius))
                    : run;
            found[row] = run;
        }
    }
    run = NEUTRAL;
#pragma unroll
    for (int row = 1; row < ROWS; ++row) {
        if (row < count) {
            run = extremes(run, keys_at(column, top + row + radius));
            found[row] = extremes(found[row], run);
        }
    }
}

// Two words' lower lanes, or their upper ones, as one word.
static inline uint lanes_of(uint a, uint b, bool upper) {
    return upper ? bitselect(a >> 16, b, 0xFFFF0000u)
                 : bitselect(a, b << 16, 0xFFFF0000u);
}

// The cell of a word's sample `i`.
static inline uint4 to_cell(const uint2* found, int i) {
    uint words[4];
#pragma unroll
    for (int k = 0; k < 4; ++k) {
#if IS_FLOAT
        words[k] = found[k].y;
#else
        const bool even = SAMPLE_BYTES == 1 && i % 2 == 0;
        words[k] =
            lanes_of(even ? found[2 * k].x : found[2 * k].y,
                     even ? found[2 * k + 1].x : found[2 * k + 1].y,
                     i >= WORD_SAMPLES / 2);
#endif
    }
    return to_chunk(words);
}

// One row's word, from the cells of its samples.
static inline uint from_cells(const uint cells[][4], int row) {
#if IS_FLOAT
    return from_keys((uint2)(0, cells[0][row]));
#elif SAMPLE_BYTES == 2
    return lanes_of(cells[0][row / 2], cells[1][row / 2], row % 2);
#else
    return interleave(
        lanes_of(cells[0][row / 2], cells[2][row / 2], row % 2),
        lanes_of(cells[1][row / 2], cells[3][row / 2], row % 2));
#endif
}

// The extreme of four windows that start `step` samples apart, the last
// at most `most` samples after the first.
static inline uint4 go_across(local const uint4* cells, int first,
                              int step, int most) {
    uint4 found = cells[cell_of(first)];
#pragma unroll
    for (int k = 1; k < 4; ++k) {
        found = extreme_of_four(
            found, cells[cell_of(first + min(k * step, most))]);
    }
    return found;
}

// `cells` holds two rows of STAGED columns: the tile's, and `halo` more
// on each side.
kernel void extreme_local(global const uint* restrict src,
                          global uint* restrict dst, local uint4* cells,
                          Shape shape, int radius, int halo,
                          global const uint* restrict blocks,
                          int has_blocks) {
    const int left = tile_index(0) * (STAGED - 2 * halo) - halo,
              top = tile_index(1) * ROWS, z = tile_index(2);
    const int samples = shape.width * CHANNELS,
              staged = min(STAGED, (samples - left + halo + 3) / 4 * 4);
    const uint pitch = shape.pitch / (uint)WORD_SAMPLES;
    for (int i = item_in_group() * WORD_SAMPLES; i < staged;
         i += group_items() * WORD_SAMPLES) {
        const int word = clamp(left + i, 0, samples - 1) / WORD_SAMPLES;
        const Column column = {
            src + (size_t)z * shape.height * pitch + word,
            blocks + (size_t)z * (shape.height / BLOCK_ROWS) * pitch +
                word,
            pitch, shape.height};
        uint2 found[ROWS];
        if (2 * radius >= ROWS - 1) {
            go_down(column, top, ROWS, radius, has_blocks, found);
        } else {
            go_down(column, top, ROWS / 2, radius, false, found);
            go_down(column, top + ROWS / 2, ROWS / 2, radius, false,
                    found + ROWS / 2);
        }
#pragma unroll
        for (int k = 0; k < WORD_SAMPLES; ++k) {
            cells[cell_of(i + k)] = (uint)(left + i + k) < samples
                                        ? to_cell(found, k)
                                        : (uint4)NEUTRAL;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // A cell now holds the extreme of `width` pixels from its own on.
    int width = 1, newest = 0;
#pragma unroll
    for (int pass = 0; pass < 3; ++pass) {
        const bool widens = 4 * width < 2 * radius + 1;
        const int step = width * CHANNELS, other = STAGED + 8 - newest;
        for (int i = item_in_group();
             i < (widens ? staged - (4 * width - 1) * CHANNELS : 0);
             i += group_items()) {
            cells[other + cell_of(i)] =
                go_across(cells + newest, i, step, 3 * step);
        }
        width = widens ? 4 * width : width;
        newest = widens ? other : newest;
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (int i = halo + item_in_group() * WORD_SAMPLES;
         i < min(STAGED - halo, samples - left);
         i += group_items() * WORD_SAMPLES) {
        union {
            uint4 whole[WORD_SAMPLES];
            uint parts[WORD_SAMPLES][4];
        } found;
#pragma unroll
        for (int k = 0; k < WORD_SAMPLES; ++k) {
            found.whole[k] = go_across(
                cells + newest, i + k - radius * CHANNELS,
                width * CHANNELS, (2 * radius + 1 - width) * CHANNELS);
        }
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            if (top + row < shape.height) {
                dst[(size_t)(uint)(z * shape.height + top + row) *
                        pitch +
                    (left + i) / WORD_SAMPLES] =
                    from_cells(found.parts, row);
            }
        }
    }
}
