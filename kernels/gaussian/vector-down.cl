// The first of two launches. Each work-item sums 4 columns of samples
// for ROWS rows, and stores the sums as floats, 16 bytes at a time.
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
