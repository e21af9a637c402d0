// Unlike naive, a work-group stages its tile in local memory. Each
// work-item then makes a word in each of ROWS rows, whose filter
// windows share most of their reads.
#include "window/word.cl"

kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global SAMPLE* restrict dst, local uint4* tile,
                        Shape shape, Fused fused) {
    const Part part = own_part(shape);
    local const CELL* cells = stage(src, tile, shape, part, fused);
#ifdef TWO_WINDOWS
    cells = through_first_window(cells, tile, shape, part);
#endif
    global uint* out = (global uint*)(dst + part_row(shape, part, 0));
    const uint across = TILE_BYTES / 4,
               pitch = shape.pitch / (uint)WORD_SAMPLES;

    for (uint n = item_in_group();
         n < across * ((part.rows + ROWS - 1) / ROWS);
         n += group_items()) {
        const int word = n % across, top = n / across * ROWS;
        if (word * WORD_SAMPLES >= part.samples) {
            continue;
        }
        uint words[ROWS] = {0};
        apply_to_word(cells + top * PITCH + word * WORD_SAMPLES, word,
                      words);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            if (top + row < part.rows) {
                out[(size_t)(uint)(top + row) * pitch + word] =
                    word_after(words[row], word, fused);
            }
        }
    }
}
