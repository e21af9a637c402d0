// One pixel per work-item. The result starts at (left, top) of the
// input.
#include "common/image.cl"

kernel void crop_naive(global const SAMPLE* src, global SAMPLE* dst,
                       Shape from, Shape to, int left, int top) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(to, x, y, z) + c] =
            src[at(from, left + x, top + y, z) + c];
    }
}
