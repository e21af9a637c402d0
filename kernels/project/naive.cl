// One pixel per work-item, which reads that pixel in each plane.
#include "project/fold.cl"

kernel void project_naive(global const SAMPLE* src, global SAMPLE* dst,
                          Shape shape, Planes planes) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    Total totals[4] = {NO_TOTAL, NO_TOTAL, NO_TOTAL, NO_TOTAL};
    for (int plane = 0; plane < planes.count; ++plane) {
        const int slice =
            first_slice(planes, z) + plane * planes.stride;
        global const SAMPLE* pixel = src + at(shape, x, y, slice);
        for (int c = 0; c < CHANNELS; ++c) {
            totals[c] = fold(totals[c], pixel[c], pixel[CHANNELS - 1],
                             c, planes);
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(shape, x, y, z) + c] =
            finish(totals[c], totals[3], c, planes);
    }
}
