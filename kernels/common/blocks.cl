// Access in blocks, for kernels that cannot use chunks, which may cut a
// pixel in two. A block is BLOCK pixels that fill whole words.
#include "common/chunks.cl"

#define BLOCK_WORDS (BLOCK * PIXEL_BYTES / 4)

// Loads block number `block` of a row, in the widest accesses that its
// size allows. Beyond the row's end it gives some other bytes of that
// row.
static inline void load_block(global const uint4* row, Shape shape,
                              int block, uint* words) {
#if BLOCK_WORDS % 4 == 0
#pragma unroll
    for (int i = 0; i < BLOCK_WORDS / 4; ++i) {
        load_chunk(row, shape, block * (BLOCK_WORDS / 4) + i,
                   words + 4 * i);
    }
#elif BLOCK_WORDS % 2 == 0
#pragma unroll
    for (int i = 0; i < BLOCK_WORDS / 2; ++i) {
        const uint2 pair = ((global const uint2*)row)[min(
            block * (BLOCK_WORDS / 2) + i, 2 * row_chunks(shape) - 1)];
        words[2 * i] = pair.x;
        words[2 * i + 1] = pair.y;
    }
#else
#pragma unroll
    for (int i = 0; i < BLOCK_WORDS; ++i) {
        words[i] = ((global const uint*)row)[min(
            block * BLOCK_WORDS + i, 4 * row_chunks(shape) - 1)];
    }
#endif
}

// Packs the pixels of one column of `count` rows side by side into
// `words`, which must start as zero.
static inline void gather_column(const uint rows[][BLOCK_WORDS],
                                 int count, int column, uint* words) {
#pragma unroll
    for (int i = 0; i < count * CHANNELS; ++i) {
        put_sample(words, i,
                   get_sample(rows[i / CHANNELS],
                              column * CHANNELS + i % CHANNELS));
    }
}
