// The launch after down. Each work-item makes one sample in four rows.
#define SUMS global
#include "resize/passes.cl"

kernel void resize_across(global const float4* restrict sums,
                          global SAMPLE* restrict dst, Shape from,
                          Shape to, global const uint* restrict starts,
                          global const float* restrict weights,
                          Taps taps) {
    const int i = get_global_id(0), block = get_global_id(1),
              z = get_global_id(2);
    const int blocks = (to.height + 3) / 4;
    if (i < to.width * CHANNELS && block < blocks && z < to.depth) {
        sum_across(sums + ((size_t)z * blocks + block) * from.pitch, 0,
                   dst, from, to, starts, weights, taps, i, block, z);
    }
}
