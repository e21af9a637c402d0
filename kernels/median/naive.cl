// One pixel per work-item. It finds the median bit by bit: the largest
// key that at most half of the filter window lies below.
#include "common/order.cl"

kernel void median_naive(global const SAMPLE* src, global SAMPLE* dst,
                         Shape shape, int radius) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        KEY median = 0;
        for (uint bit = 1u << (8 * SAMPLE_BYTES - 1); bit > 0;
             bit /= 2) {
            int below = 0;
            for (int dy = -radius; dy <= radius; ++dy) {
                for (int dx = -radius; dx <= radius; ++dx) {
                    const size_t i = nearest(shape, x + dx, y + dy, z);
                    below += to_key(src[i + c]) < (median | bit);
                }
            }
            median |= below <= 2 * radius * (radius + 1) ? bit : 0;
        }
        dst[at(shape, x, y, z) + c] = from_key(median);
    }
}
