// The launch after vector-down. Each work-item makes a quad from a row
// of column sums, which it reads 16 bytes at a time.
#define SUMS global
#include "gaussian/passes.cl"

kernel void gaussian_vector_across(global const float4* restrict sums,
                                   global Pack* restrict dst,
                                   Shape shape, constant float* weights,
                                   int radius, int quads) {
    const int quad = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, 4 * quad, y, z)) {
        return;
    }
    const Layout layout = {0, quads};
    sum_across(sums + ((size_t)z * shape.height + y) * quads * CHANNELS,
               0, dst + pack_row(shape, y, z), layout, shape, quad,
               weights, radius);
}
