// Unlike naive, vector sums down in one launch and across in the next.
// Here each work-item sums down one pack's columns, for ROWS rows.
#define SUMS global
#include "gaussian/passes.cl"

kernel void gaussian_vector_down(global const Pack* restrict src,
                                 global float4* restrict sums,
                                 Shape shape, constant float* weights,
                                 int radius, int quads) {
    const int pack = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (pack >= row_packs(shape) || outside(shape, 0, top, z)) {
        return;
    }
    const Layout layout = {0, quads};
    sum_down(src,
             sums + ((size_t)z * shape.height + top) * quads * CHANNELS,
             layout, shape, pack, top, z, weights, radius);
}
