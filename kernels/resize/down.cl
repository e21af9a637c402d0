// For filters that are too wide for a tile, the column sums go through
// the device's memory. Here each work-item sums down LANES columns.
#define SUMS global
#include "resize/passes.cl"

kernel void resize_down(global const SAMPLE* restrict src,
                        global float4* restrict sums, Shape from,
                        Shape to, global const uint* restrict starts,
                        global const float* restrict weights,
                        Taps taps) {
    const int i = get_global_id(0) * LANES, block = get_global_id(1),
              z = get_global_id(2);
    const int blocks = (to.height + 3) / 4;
    if (i < from.width * CHANNELS && block < blocks && z < to.depth) {
        sum_down(src + at(from, 0, 0, z) + i,
                 sums + ((size_t)z * blocks + block) * from.pitch + i,
                 from, to, starts, weights, taps, block);
    }
}
