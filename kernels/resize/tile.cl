// Unlike naive, this sums down and then across, with listed weights. A
// work-group makes `width` pixels of four rows, and keeps their column
// sums in local memory.
#define SUMS local
#include "common/group.cl"
#include "resize/passes.cl"

kernel void resize_tile(global const SAMPLE* restrict src,
                        global SAMPLE* restrict dst, local float4* sums,
                        Shape from, Shape to,
                        global const uint* restrict starts,
                        global const float* restrict weights, Taps taps,
                        int width) {
    const int first = tile_index(0) * width,
              end = min(first + width, to.width);
    const int block = tile_index(1), z = tile_index(2);
    const int left = clamp((int)starts[first], 0, from.width - 1) *
                     CHANNELS / LANES * LANES,
              right = clamp((int)starts[end - 1] + taps.across, 1,
                            from.width) *
                      CHANNELS;
    for (int i = item_in_group() * LANES; i < right - left;
         i += group_items() * LANES) {
        sum_down(src + at(from, 0, 0, z) + left + i, sums + i, from, to,
                 starts, weights, taps, block);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = first * CHANNELS + item_in_group(); i < end * CHANNELS;
         i += group_items()) {
        sum_across(sums, left, dst, from, to, starts, weights, taps, i,
                   block, z);
    }
}
