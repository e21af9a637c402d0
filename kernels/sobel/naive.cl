// One pixel per work-item: right minus left and below minus above, with
// the weights 1, 2, 1. Alpha is copied.
#include "sobel/length.cl"

#define AT(dx, dy) (float)src[nearest(shape, x + dx, y + dy, z) + c]

kernel void sobel_naive(global const SAMPLE* src, global SAMPLE* dst,
                        Shape shape) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const float across = (AT(1, -1) - AT(-1, -1)) +
                             (AT(1, 1) - AT(-1, 1)) +
                             2 * (AT(1, 0) - AT(-1, 0));
        const float down = (AT(-1, 1) + AT(1, 1) + 2 * AT(0, 1)) -
                           (AT(-1, -1) + AT(1, -1) + 2 * AT(0, -1));
        dst[at(shape, x, y, z) + c] =
            to_sample(c == 3 ? AT(0, 0) : length_of(across, down));
    }
}
