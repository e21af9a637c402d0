// Unlike naive, a work-group transposes a tile in local memory, so it
// both reads and writes along rows, where neighbouring work-items share
// memory sectors. A work-item takes BLOCK × BLOCK pixels at a time.
#include "common/blocks.cl"
#include "common/group.cl"

// A tile is 16 × 16 blocks.
#define TILE (16 * BLOCK)
#define ROW_CHUNKS (4 * BLOCK_WORDS)

// Where row `y` starts in the tile. A spare word after each row of
// blocks puts the words of a column into different memory banks.
static inline uint tile_row(uint y) {
    return y * ROW_CHUNKS * 4 + y / BLOCK;
}

kernel void transpose_local(global const uint4* restrict src,
                            global uint4* restrict dst,
                            local uint* tile, Shape from, Shape to) {
    const int left = tile_index(0) * TILE, top = tile_index(1) * TILE,
              z = tile_index(2);

    for (uint n = item_in_group(); n < 16 * 16; n += group_items()) {
        const int across = n / 16, down = n % 16;
        uint block[BLOCK][BLOCK_WORDS];
#pragma unroll
        for (int i = 0; i < BLOCK; ++i) {
            const int y =
                min(left + across * BLOCK + i, from.height - 1);
            load_block(src + row_start(from, y, z), from,
                       top / BLOCK + down, block[i]);
        }
#pragma unroll
        for (int column = 0; column < BLOCK; ++column) {
            uint words[BLOCK_WORDS] = {0};
            gather_column(block, BLOCK, column, words);
#pragma unroll
            for (int i = 0; i < BLOCK_WORDS; ++i) {
                tile[tile_row(down * BLOCK + column) +
                     across * BLOCK_WORDS + i] = words[i];
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint n = item_in_group(); n < TILE * ROW_CHUNKS;
         n += group_items()) {
        const int x = n % ROW_CHUNKS, y = n / ROW_CHUNKS,
                  chunk = tile_index(0) * ROW_CHUNKS + x;
        if (!chunk_outside(to, chunk, top + y, z)) {
            dst[row_start(to, top + y, z) + chunk] =
                vload4(x, tile + tile_row(y));
        }
    }
}
