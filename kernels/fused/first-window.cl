// The first of two fused 3 × 3 windows. Its result stays in local
// memory, after the staged rows, and has a halo for the second window.
// The host has generated `apply_to_word_0` from the operation's file.
#define SIDE_WORDS ((PIXEL_BYTES + 3) / 4)

// Returns the cell of the result's first sample. TILE_ROWS + 2 is a
// multiple of ROWS.
static inline local const CELL*
through_first_window(local const CELL* cells, local uint4* tile,
                     Shape shape, Part part) {
    local CELL* second = (local CELL*)tile + STAGED_ROWS * PITCH;
    local CELL* made = second + RADIUS * PITCH + HALO;
    const uint across = TILE_BYTES / 4 + 2 * SIDE_WORDS;
    for (uint n = item_in_group();
         n < across * ((part.rows + 1 + ROWS) / ROWS);
         n += group_items()) {
        const int word = (int)(n % across) - SIDE_WORDS,
                  top = (int)(n / across) * ROWS - 1;
        uint words[ROWS] = {0};
        apply_to_word_0(cells + top * PITCH + word * WORD_SAMPLES, word,
                        words);
        // Beyond the top and the bottom, the result's edge row repeats.
        if (part.top + top < 0) {
            words[0] = words[1];
        }
        local uint* out = (local uint*)(made + top * PITCH) + word;
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            const int y = part.top + top + row;
            if (y < shape.height) {
                out[row * (PITCH / WORD_SAMPLES)] = words[row];
            }
            if (y == shape.height - 1) {
                out[(row + 1) * (PITCH / WORD_SAMPLES)] = words[row];
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    repeat_edges(second, shape, part);
    barrier(CLK_LOCAL_MEM_FENCE);
    return made;
}
