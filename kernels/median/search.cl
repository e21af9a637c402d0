// Naive's search bit by bit, but on a staged tile, and on a CPU for
// LANES samples at once. It serves the radii at which a selection
// network is too large.
#include "common/lanes.cl"
#include "window/tile.cl"

typedef VECTOR(KEY) Keys;

static inline Keys search(local const CELL* centre, int radius) {
    const Keys half_taps = (KEY)(2 * radius * (radius + 1)), none = 0,
               one = 1;
    Keys median = 0;
    for (uint bit = 1u << (8 * SAMPLE_BYTES - 1); bit > 0; bit /= 2) {
        const Keys trial = median | (Keys)((KEY)bit);
        Keys below = 0;
        for (int dy = -radius; dy <= radius; ++dy) {
#pragma unroll
            for (int dx = 0; dx <= 2 * RADIUS; ++dx) {
                if (dx <= 2 * radius) {
                    below += LOAD_LANES(&TAP(dx - radius, dy)) < trial
                                 ? one
                                 : none;
                }
            }
        }
        median = below <= half_taps ? trial : median;
    }
    return median;
}

kernel void median_search(global const SAMPLE* restrict src,
                          global SAMPLE* restrict dst,
                          local uint4* tile, Shape shape, Fused fused,
                          int radius) {
    const Part part = own_part(shape);
    local const CELL* cells = stage(src, tile, shape, part, fused);
    const int across = (part.samples + LANES - 1) / LANES;
    for (int n = item_in_group(); n < across * part.rows;
         n += group_items()) {
        const int left = n % across * LANES, row = n / across;
        const union {
            Keys all;
            KEY each[LANES];
        } found = {search(cells + row * PITCH + left, radius)};
#pragma unroll
        for (int i = 0; i < LANES; ++i) {
            dst[part_row(shape, part, row) + left + i] = sample_after(
                from_key(found.each[i]), (left + i) & 3, fused);
        }
    }
}
