// Unlike naive, this sums down and then across, as vector does, but in
// one launch. A work-group keeps its tile's column sums in local
// memory, so they never travel to the device's memory and back.
#define SUMS local
#include "common/group.cl"
#include "gaussian/passes.cl"

// A tile is `quads` quads wide and ROWS high. `sums` also holds the
// columns that its filter windows reach on both sides.
kernel void gaussian_local(global const Pack* restrict src,
                           global Pack* restrict dst,
                           local float4* sums, Shape shape,
                           constant float* weights, int radius,
                           int quads) {
    const int left = tile_index(0) * quads, top = tile_index(1) * ROWS,
              z = tile_index(2);
    const int reach = (radius + 3) / 4;
    const Layout layout = {left - reach, quads + 2 * reach};

    const int end =
        min((left + quads + reach) * CHANNELS, row_packs(shape));
    for (int pack = max(layout.first, 0) * CHANNELS + item_in_group();
         pack < end; pack += group_items()) {
        sum_down(src, sums, layout, shape, pack, top, z, weights,
                 radius);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint made = min(quads, (shape.width + 3) / 4 - left),
               rows = min(ROWS, shape.height - top);
    for (uint i = item_in_group(); i < made * rows;
         i += group_items()) {
        const int row = i / made;
        sum_across(sums + row * CHANNELS * layout.quads,
                   src + pack_row(shape, top + row, z),
                   dst + pack_row(shape, top + row, z), layout, shape,
                   left + i % made, weights, radius);
    }
}
