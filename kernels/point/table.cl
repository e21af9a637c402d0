// For 8-bit samples. Unlike naive, a work-group first computes the
// result for each of the 256 values, and then only looks samples up. So
// any arithmetic costs the same.
#include "common/chunks.cl"
#include "common/group.cl"

#ifdef FUSED
#include "fused/before.cl"
#else
#define row_before(src, shape, y, z, fused) (src + at(shape, 0, y, z))
#define moved_chunk(row, shape, chunk, fused)                          \
    ((global const uint4*)(row))[chunk]
#endif

// Alpha has the table's second half.
static inline uint look_up(uint word, local const uchar* table) {
    uint found[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const int start = CHANNELS == 4 && i == ALPHA ? 256 : 0;
        found[i] = table[start + sample_bits(&word, i, 0)];
    }
    return join_bytes(found[0], found[1], found[2], found[3]);
}

kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global uint4* restrict dst,
                        local uchar* restrict table, Shape to,
                        Parameters parameters) {
    for (int value = item_in_group(); value < 256;
         value += group_items()) {
        const float pixel[4] = {value, value, value, value};
        table[value] = to_result(apply(pixel, pixel, 0, parameters));
        if (CHANNELS == 4) {
            table[256 + value] =
                to_result(apply(pixel, pixel, ALPHA, parameters));
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const int first = tile_index(0) * TILE_CHUNKS,
              top = tile_index(1) * TILE_ROWS, z = tile_index(2);
    const int end = min(first + TILE_CHUNKS, row_chunks(to)),
              bottom = min(top + TILE_ROWS, to.height);
    for (int y = top; y < top + TILE_ROWS; y += ROWS) {
        for (int chunk = first + item_in_group(); chunk < end;
             chunk += group_items()) {
            uint4 read[ROWS];
#pragma unroll
            for (int row = 0; row < ROWS; ++row) {
                read[row] = moved_chunk(
                    row_before(src, to, min(y + row, bottom - 1), z,
                               parameters),
                    to, chunk, parameters);
            }
#pragma unroll
            for (int row = 0; row < ROWS; ++row) {
                if (y + row < bottom) {
                    dst[row_start(to, y + row, z) + chunk] =
                        (uint4)(look_up(read[row].x, table),
                                look_up(read[row].y, table),
                                look_up(read[row].z, table),
                                look_up(read[row].w, table));
                }
            }
        }
    }
}
