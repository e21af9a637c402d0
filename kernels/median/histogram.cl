// For large windows of 8-bit samples. Each work-item slides down one
// column of a staged tile with its filter window's histogram: a row
// enters, a row leaves, and the median moves a few bins.
#include "window/tile.cl"

// A count is one byte. The SLOTS histograms take turns word by word, so
// each has a memory bank to itself.
#define COUNT(bin) counts[((bin) >> 2) * (4 * SLOTS) + ((bin) & 3)]

// Adds `change` to the count of each sample of a window's row, and
// returns by how much that changes the number below `median`.
static inline int count_row(local const CELL* centre,
                            local uchar* counts, int radius, int change,
                            int median) {
    uchar samples[2 * RADIUS + 1];
#pragma unroll
    for (int dx = 0; dx <= 2 * RADIUS; ++dx) {
        samples[dx] = dx <= 2 * radius ? TAP(dx - radius, 0) : 255;
    }
    int below = 0;
#pragma unroll
    for (int dx = 0; dx <= 2 * RADIUS; ++dx) {
        if (dx <= 2 * radius) {
            COUNT(samples[dx]) += change;
            below += samples[dx] < median ? change : 0;
        }
    }
    return below;
}

kernel void median_histogram(global const SAMPLE* restrict src,
                             global SAMPLE* restrict dst,
                             local uint4* tile, Shape shape,
                             Fused fused, int radius) {
    const Part part = own_part(shape);
    local const CELL* cells = stage(src, tile, shape, part, fused);
    local uchar* counts =
        (local uchar*)tile + STAGED_ROWS * PITCH + 4 * item_in_group();
    const int half_taps = 2 * radius * (radius + 1);
    const int columns = item_in_group() < SLOTS ? part.samples : 0;
    for (int x = item_in_group(); x < columns;
         x += min(group_items(), SLOTS)) {
        for (int bin = 0; bin < 256; bin += 4) {
            *(local uint*)&COUNT(bin) = 0;
        }
        int median = 0, below = 0;
        for (int y = -radius; y < radius; ++y) {
            count_row(cells + y * PITCH + x, counts, radius, 1, median);
        }
        for (int y = 0; y < part.rows; ++y) {
            below += count_row(cells + (y + radius) * PITCH + x, counts,
                               radius, 1, median);
            while (below > half_taps) {
                --median;
                below -= COUNT(median);
            }
            while (below + COUNT(median) <= half_taps) {
                below += COUNT(median);
                ++median;
            }
            dst[part_row(shape, part, y) + x] =
                sample_after((SAMPLE)median, x & 3, fused);
            below += count_row(cells + (y - radius) * PITCH + x, counts,
                               radius, -1, median);
        }
    }
}
