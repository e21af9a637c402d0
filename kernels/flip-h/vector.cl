// A 16-byte chunk per work-item, not naive's one pixel. Accesses stay
// wide and aligned, and pixels change places cheaply, in registers.
#include "common/mirror.cl"

kernel void flip_h_vector(global const uint4* restrict src,
                          global uint4* restrict dst, Shape shape) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, y, z)) {
        return;
    }
    const size_t row = row_start(shape, y, z);
    dst[row + chunk] = mirrored_chunk(src + row, shape, chunk);
}
