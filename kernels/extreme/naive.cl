// One pixel per work-item, which reads its whole filter window. EXTREME
// is min for erode, and max for dilate.
#include "common/order.cl"

kernel void extreme_naive(global const SAMPLE* src, global SAMPLE* dst,
                          Shape shape, int radius) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        KEY found = to_key(src[at(shape, x, y, z) + c]);
        for (int dy = -radius; dy <= radius; ++dy) {
            for (int dx = -radius; dx <= radius; ++dx) {
                const size_t i = nearest(shape, x + dx, y + dy, z);
                found = EXTREME(found, to_key(src[i + c]));
            }
        }
        dst[at(shape, x, y, z) + c] = from_key(found);
    }
}
