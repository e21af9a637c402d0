// One pixel per work-item, for a quarter turn.
#include "common/image.cl"

kernel void rotate_quarter_naive(global const SAMPLE* src,
                                 global SAMPLE* dst, Shape from,
                                 Shape to) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    const size_t source = CLOCKWISE
                              ? at(from, y, from.height - 1 - x, z)
                              : at(from, from.width - 1 - y, x, z);
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(to, x, y, z) + c] = src[source + c];
    }
}
