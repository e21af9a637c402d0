// One pixel per work-item, which reads its whole filter window:
// (2 × radius + 1)² pixels.
#include "linear/mean.cl"

kernel void linear_naive(global const SAMPLE* src, global SAMPLE* dst,
                         Shape shape, Window window) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    SUM sum[CHANNELS] = {0};
    for (int dy = -window.radius; dy <= window.radius; ++dy) {
        for (int dx = -window.radius; dx <= window.radius; ++dx) {
            global const SAMPLE* pixel =
                src + nearest(shape, x + dx, y + dy, z);
            for (int c = 0; c < CHANNELS; ++c) {
                sum[c] +=
                    term(pixel[c], pixel[CHANNELS - 1], c, window);
            }
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(shape, x, y, z) + c] =
            mean(sum[c], sum[CHANNELS - 1], c, window);
    }
}
