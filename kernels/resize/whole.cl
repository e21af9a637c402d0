// The area filter for a result of exactly 1/RATIO of each side: a plain
// mean, which needs no weights. A work-item makes one block.
#include "common/blocks.cl"
#include "common/rounding.cl"

#define BLOCK_SAMPLES (BLOCK * CHANNELS)

// Adds input block `part` of the RATIO that lie under a result block.
static inline void add_block(const uint* words, int part, float* sums) {
#pragma unroll
    for (int i = 0; i < BLOCK_SAMPLES; ++i) {
        const int pixel = (part * BLOCK + i / CHANNELS) / RATIO;
        const float alpha =
            WEIGHTED && i % 4 < 3 ? float_at(words, i | 3) : 1;
        sums[pixel * CHANNELS + i % CHANNELS] +=
            float_at(words, i) * (alpha * (1.0f / (RATIO * RATIO)));
    }
}

kernel void resize_whole(global const uint4* src, global uint* dst,
                         Shape from, Shape to) {
    const int block = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, block * BLOCK, y, z)) {
        return;
    }
    float sums[BLOCK_SAMPLES] = {0};
#pragma unroll
    for (int row = 0; row < RATIO; ++row) {
#pragma unroll
        for (int part = 0; part < RATIO; ++part) {
            uint words[BLOCK_WORDS];
            load_block(src + row_start(from, y * RATIO + row, z), from,
                       block * RATIO + part, words);
            add_block(words, part, sums);
        }
    }
#pragma unroll
    for (int i = 0; WEIGHTED && i < BLOCK_SAMPLES; ++i) {
        if (i % 4 < 3) {
            sums[i] = sums[i | 3] <= 0 ? 0 : sums[i] / sums[i | 3];
        }
    }
    global uint* row = dst + 4 * row_start(to, y, z);
#pragma unroll
    for (int i = 0; i < BLOCK_WORDS; ++i) {
        if (block * BLOCK_WORDS + i < 4 * row_chunks(to)) {
            row[block * BLOCK_WORDS + i] =
                to_word(sums + i * WORD_SAMPLES);
        }
    }
}
