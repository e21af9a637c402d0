// Unlike naive, a work-group first sums down the columns of a tile, 4
// rows high, into local memory. A filter window is then one row of
// sums: 2 × radius + 1 fast reads, and each serves 4 rows.
#include "linear/tile-sums.cl"

static inline SUM4 sum_across(local const SUM4* first, int radius) {
    SUM4 sums = first[0];
    for (int dx = 1; dx < 2 * radius; dx += 2) {
        sums += first[dx * CHANNELS] + first[(dx + 1) * CHANNELS];
    }
    return sums;
}

// A tile is `width` samples wide. `sums` also holds the columns that
// its filter windows reach on both sides.
kernel void linear_local(global const SAMPLE* restrict src,
                         global SAMPLE* restrict dst, local SUM4* sums,
                         Shape shape, Window window, int width) {
    const int left = tile_index(0) * width, top = tile_index(1) * 4,
              z = tile_index(2);
    const int radius = window.radius,
              made = min(width, shape.width * CHANNELS - left);

    for (int i = item_in_group(); i < made + 2 * radius * CHANNELS;
         i += group_items()) {
        const Column column =
            column_at(src, shape, left + i, z, radius);
        sums[i] = sum_ends(column, shape, top, window) +
                  sum_down(column, shape, top + 3 - radius,
                           top + radius, window);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int i = item_in_group(); i < made; i += group_items()) {
        const SUM4 alpha_sums =
            WEIGHTED ? sum_across(sums + (i | 3), radius) : (SUM4)0;
        store_means(sum_across(sums + i, radius), alpha_sums, dst,
                    shape, left + i, top, z, window);
    }
}
