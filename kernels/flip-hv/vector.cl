// A 16-byte chunk per work-item, not naive's one pixel, taken from the
// opposite row and mirrored in registers. Two flips cost as one does.
#include "common/mirror.cl"

kernel void flip_hv_vector(global const uint4* restrict src,
                           global uint4* restrict dst, Shape shape) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, y, z)) {
        return;
    }
    global const uint4* opposite =
        src + row_start(shape, shape.height - 1 - y, z);
    dst[row_start(shape, y, z) + chunk] =
        mirrored_chunk(opposite, shape, chunk);
}
