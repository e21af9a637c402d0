// Unlike naive, a work-group first copies its tile and a margin into
// local memory, as floats and with the edges repeated. Each sample is
// then read and converted once, and each weight that is fetched serves
// a column of the tile.
#include "common/group.cl"
#include "convolve/sum.cl"

// A tile is TILE_WIDTH samples by TILE_ROWS.
kernel void convolve_local(global const SAMPLE* restrict src,
                           global SAMPLE* restrict dst,
                           local float* tile, Shape shape,
                           Matrix matrix, constant Weight* weights) {
    const int left = tile_index(0) * TILE_WIDTH,
              top = tile_index(1) * TILE_ROWS, z = tile_index(2);
    const int made = min(TILE_WIDTH, shape.width * CHANNELS - left),
              margin = matrix.radius_x * CHANNELS;
    const int pitch = made + 2 * margin;

    for (int i = item_in_group(); i < pitch; i += group_items()) {
        const int x = (left + i) / CHANNELS - matrix.radius_x,
                  c = (left + i) % CHANNELS;
        for (int row = 0; row < TILE_ROWS + 2 * matrix.radius_y;
             ++row) {
            tile[row * pitch + i] = to_float(
                src[nearest(shape, x, top + row - matrix.radius_y, z) +
                    c]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int i = item_in_group(); i < made; i += group_items()) {
        Sum sums[TILE_ROWS] = {0};
        for (int dy = 0, tap = 0; dy <= 2 * matrix.radius_y; ++dy) {
            for (int dx = 0; dx <= 2 * margin; dx += CHANNELS, ++tap) {
#pragma unroll
                for (int row = 0; row < TILE_ROWS; ++row) {
                    sums[row] =
                        add_term(sums[row], weights[tap],
                                 tile[(row + dy) * pitch + i + dx]);
                }
            }
        }
#pragma unroll
        for (int row = 0; row < TILE_ROWS; ++row) {
            const float centre =
                tile[(row + matrix.radius_y) * pitch + i + margin];
            if (top + row < shape.height) {
                dst[at(shape, 0, top + row, z) + left + i] = to_sample(
                    is_alpha(left + i) ? centre
                                       : finish(sums[row], matrix));
            }
        }
    }
}
