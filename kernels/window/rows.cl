// Unlike naive, this works on a staged tile that needs no care at the
// edges, in plain loops along its rows, which a CPU's compiler
// vectorises.
static inline void make_rows(local const CELL* restrict cells,
                             local SAMPLE* restrict made, long count) {
    for (long i = 0; i < count; ++i) {
        SAMPLE results[ROWS];
        apply(cells + i, i & 3, results);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            made[row * TILE_SAMPLES + i] = results[row];
        }
    }
}

// `tile` has room for the tile's results after the staged rows.
kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global SAMPLE* restrict dst, local uint4* tile,
                        Shape shape, Fused fused) {
    const Part part = own_part(shape);
    local const CELL* cells = stage(src, tile, shape, part, fused);
    const long count = part.samples;
    local SAMPLE* made = (local SAMPLE*)tile + STAGED_ROWS * PITCH +
                         item_in_group() * ROWS * TILE_SAMPLES;
    for (int top = item_in_group() * ROWS; top < part.rows;
         top += group_items() * ROWS) {
        make_rows(cells + top * PITCH, made, count);
        for (int row = 0; row < min(ROWS, part.rows - top); ++row) {
            global SAMPLE* out = dst + part_row(shape, part, top + row);
            for (long i = 0; i < count; ++i) {
                out[i] = sample_after(made[row * TILE_SAMPLES + i],
                                      i & 3, fused);
            }
        }
    }
}
