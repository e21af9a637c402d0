// As local, for wide filter windows, which share parts of their sums.
// Down, the rows that all windows of a tile (ROWS high) hold are summed
// once. Across, the columns are first added up in bunches of 8.
#include "linear/tile-sums.cl"

static inline SUM4 sum_range(local const SUM4* channel, int first,
                             int end) {
    SUM4 sum = 0;
    for (int x = first; x < end; ++x) {
        sum += channel[x * CHANNELS];
    }
    return sum;
}

// The first column sum of a bunch. Bunches alternate by channel, and a
// tile may cut a pixel in two, so some channels can have one more.
static inline int bunch_start(uint bunch) {
    return bunch / CHANNELS * 8 * CHANNELS + bunch % CHANNELS;
}

// Sums the filter window that starts at column sum `i`: whole bunches,
// and single columns before and after them.
static inline SUM4 sum_across(local const SUM4* sums,
                              local const SUM4* bunches, uint i,
                              int radius) {
    const uint c = i % CHANNELS, first = i / CHANNELS,
               end = first + 2 * radius + 1;
    const uint first_bunch = (first + 7) / 8, end_bunch = end / 8;
    return sum_range(sums + c, first, 8 * first_bunch) +
           sum_range(bunches + c, first_bunch, end_bunch) +
           sum_range(sums + c, 8 * end_bunch, end);
}

// Local memory holds a sum for each column, then one for each bunch,
// then each column's sum over the rows that all filter windows share.
kernel void linear_local_wide(global const SAMPLE* restrict src,
                              global SAMPLE* restrict dst,
                              local SUM4* sums, Shape shape,
                              Window window, int width) {
    const int left = tile_index(0) * width, top = tile_index(1) * ROWS,
              z = tile_index(2);
    const int radius = window.radius,
              made = min(width, shape.width * CHANNELS - left);
    const int staged = made + 2 * radius * CHANNELS,
              item = item_in_group(), items = group_items();
    const int first_shared = top + ROWS - 1 - radius,
              last_shared = top + radius;
    local SUM4* bunches = sums + staged;
    local SUM* shared = (local SUM*)(bunches + staged / 8 + CHANNELS);

    for (int i = item; i < staged; i += items) {
        shared[i] = sum_down(column_at(src, shape, left + i, z, radius),
                             shape, first_shared, last_shared, window);
    }
    for (int y = top; y < min(top + ROWS, shape.height); y += 4) {
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = item; i < staged; i += items) {
            const Column column =
                column_at(src, shape, left + i, z, radius);
            sums[i] = sum_ends(column, shape, y, window) + shared[i] +
                      (sum_down(column, shape, y + 3 - radius,
                                first_shared - 1, window) +
                       sum_down(column, shape, last_shared + 1,
                                y + radius, window));
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = item; bunch_start(i) + 7 * CHANNELS < staged;
             i += items) {
            bunches[i] = sum_range(sums + bunch_start(i), 0, 8);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = item; i < made; i += items) {
            const SUM4 alpha_sums =
                WEIGHTED ? sum_across(sums, bunches, i | 3, radius)
                         : (SUM4)0;
            store_means(sum_across(sums, bunches, i, radius),
                        alpha_sums, dst, shape, left + i, y, z, window);
        }
    }
}
