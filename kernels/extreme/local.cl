// Unlike naive, this takes the extreme down the columns and then across
// them. Going down, ROWS filter windows share their common rows. Going
// across in local memory, each pass makes the window four times as
// wide.
#include "common/column.cl"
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

// The extreme of `found` and the rows `first` to `last` of a column.
// `batch` reads start at once, and the last row may be among them
// twice.
static inline uint2 take_rows(uint2 found, global const uint* words,
                              Column column, int first, int last,
                              int batch) {
    column.lowest = rows_away(column, last);
    for (int y = first; y <= last; y += batch) {
#pragma unroll
        for (int k = 0; k < batch; ++k) {
            found = extremes(found,
                             to_keys(words[rows_away(column, y + k)]));
        }
    }
    return found;
}

// Completes the filter windows of `count` rows from `run`, the extreme
// of the rows that they share, and from the rows above and below those.
static inline void add_own_rows(const uint* upper, const uint* lower,
                                int count, uint2 run, uint2* found) {
    found[count - 1] = run;
#pragma unroll
    for (int row = count - 2; row >= 0; --row) {
        found[row] = run = extremes(run, to_keys(upper[row]));
    }
#pragma unroll
    for (int row = 1; row < count; ++row) {
        run = row == 1 ? to_keys(lower[0])
                       : extremes(run, to_keys(lower[row - 1]));
        found[row] = extremes(found[row], run);
    }
}

// The extremes down the filter windows of `count` rows, which start
// `first` below the tile's `top`. `words` is the top row, and `blocks`
// the row of blocks that holds it, or null.
static inline void go_down(global const uint* words,
                           global const uint* blocks, Column column,
                           int top, int height, int first, int count,
                           int radius, uint2* found) {
    uint upper[ROWS - 1], lower[ROWS - 1];
#pragma unroll
    for (int row = 0; row < count - 1; ++row) {
        upper[row] = words[rows_away(column, first + row - radius)];
        lower[row] = words[below(column, first + row + 1 + radius)];
    }
    const int last = min(first + radius, height - 1 - top),
              start = min(first + count - 1 - radius, last);
    const int from =
                  (max(top + start, 0) + BLOCK_ROWS - 1) / BLOCK_ROWS,
              to = (top + last + 1) / BLOCK_ROWS;
    uint2 run = NEUTRAL;
    if (blocks && from < to) {
        const int own = top / BLOCK_ROWS;
        run = take_rows(run, words, column, start,
                        start + BLOCK_ROWS - 1, BLOCK_ROWS);
        run = take_rows(run, words, column, last - BLOCK_ROWS + 1, last,
                        BLOCK_ROWS);
        run =
            take_rows(run, blocks,
                      column_around(column.own, own, to, column.pitch),
                      from - own, to - 1 - own, BLOCK_ROWS);
    } else {
        run = take_rows(run, words, column, start, last, count);
    }
    add_own_rows(upper, lower, count, run, found);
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
// at most `most` samples after the first. `cells` is a work-item's own
// word, so the offsets from there are the same for the whole group.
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
        const Column column =
            column_around(word, top, shape.height, pitch);
        global const uint* words =
            src + ((size_t)z * shape.height + top) * pitch;
        uint2 found[ROWS];
        if (2 * radius >= ROWS - 1) {
            const size_t block =
                (size_t)z * (shape.height / BLOCK_ROWS) +
                top / BLOCK_ROWS;
            go_down(words, has_blocks ? blocks + block * pitch : 0,
                    column, top, shape.height, 0, ROWS, radius, found);
        } else {
#pragma unroll
            for (int first = 0; first < ROWS; first += ROWS / 2) {
                go_down(words, 0, column, top, shape.height, first,
                        ROWS / 2, radius, found + first);
            }
        }
#pragma unroll
        for (int k = 0; k < WORD_SAMPLES; ++k) {
            cells[i / WORD_SAMPLES + cell_of(k)] =
                (uint)(left + i + k) < samples ? to_cell(found, k)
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
        const int count =
            widens ? staged - (4 * width - 1) * CHANNELS : 0;
        for (int word = item_in_group(); word * WORD_SAMPLES < count;
             word += group_items()) {
#pragma unroll
            for (int k = 0; k < WORD_SAMPLES; ++k) {
                if (word * WORD_SAMPLES + k < count) {
                    cells[other + word + cell_of(k)] = go_across(
                        cells + newest + word, k, step, 3 * step);
                }
            }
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
                cells + newest + (uint)(i - halo) / WORD_SAMPLES,
                halo + k - radius * CHANNELS, width * CHANNELS,
                (2 * radius + 1 - width) * CHANNELS);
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
