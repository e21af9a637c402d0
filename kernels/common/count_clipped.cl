// Counts the floats that lie outside 0 to 1 by more than half a step of
// the result, or are NaN. Each work-item looks at a column of samples.
#include "common/image.cl"

kernel void count_clipped(global const float* src, global uint* counts,
                          Shape shape, float half_step, int rows,
                          int bins) {
    const int i = get_global_id(0), top = get_global_id(1) * rows,
              z = get_global_id(2);
    if (i >= shape.width * CHANNELS || z >= shape.depth) {
        return;
    }
    uint clipped = 0;
    for (int y = top; y < min(top + rows, shape.height); ++y) {
        clipped += !(fabs(src[at(shape, 0, y, z) + i] - 0.5f) <=
                     0.5f + half_step);
    }
    if (clipped > 0) {
        atomic_add(counts + (top / rows + z) % bins, clipped);
    }
}
