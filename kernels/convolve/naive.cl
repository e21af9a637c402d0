// One pixel per work-item, which reads its whole filter window. Alpha
// is copied.
#include "convolve/sum.cl"

kernel void convolve_naive(global const SAMPLE* src, global SAMPLE* dst,
                           Shape shape, Matrix matrix,
                           constant Weight* weights) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        Sum sum = 0;
        for (int dy = -matrix.radius_y, tap = 0; dy <= matrix.radius_y;
             ++dy) {
            for (int dx = -matrix.radius_x; dx <= matrix.radius_x;
                 ++dx) {
                sum = add_term(
                    sum, weights[tap++],
                    src[nearest(shape, x + dx, y + dy, z) + c]);
            }
        }
        const size_t i = at(shape, x, y, z) + c;
        dst[i] = c == 3 ? src[i] : to_sample(finish(sum, matrix));
    }
}
