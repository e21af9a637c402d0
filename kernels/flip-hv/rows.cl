// Unlike naive, each work-item mirrors a stretch of the opposite row in
// one plain loop, which a CPU's compiler turns into vector
// instructions. On a GPU it is slow: neighbours read far apart.
#include "common/stretch.cl"

kernel void flip_hv_rows(global const SAMPLE* src, global SAMPLE* dst,
                         Shape shape) {
    const int left = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, left, y, z)) {
        return;
    }
    mirror_stretch(src + at(shape, 0, shape.height - 1 - y, z),
                   dst + at(shape, 0, y, z), shape, left);
}
