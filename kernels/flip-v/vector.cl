// A 16-byte chunk per work-item, not naive's one pixel. Rows move
// whole, so it does not matter where one pixel ends and the next
// begins: this is a copy to another address.
#include "common/chunks.cl"

kernel void flip_v_vector(global const uint4* src, global uint4* dst,
                          Shape shape) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, y, z)) {
        return;
    }
    dst[row_start(shape, y, z) + chunk] =
        src[row_start(shape, shape.height - 1 - y, z) + chunk];
}
