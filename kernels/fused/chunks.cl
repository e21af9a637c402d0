// Flips, crops and point operations that treat each sample alone. Each
// work-item reads, changes and writes one chunk.
#include "fused/before.cl"

kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global uint4* restrict dst, Shape to,
                        Fused fused) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(to, chunk, y, z)) {
        return;
    }
    dst[row_start(to, y, z) + chunk] = chunk_before(
        row_before(src, to, y, z, fused), to, chunk, fused);
}
