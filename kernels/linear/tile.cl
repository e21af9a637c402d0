#include "linear/ninths.cl"
#include "window/tile.cl"

// The mean of 3 × 3 integers. For sums of 8-bit samples, a product with
// 7282 / 65536 is as good as a division by 9.
static inline void apply(local const CELL* centre, int channel,
                         SAMPLE* results) {
    uint across[ROWS + 2];
#pragma unroll
    for (int y = -1; y <= ROWS; ++y) {
        across[y + 1] = TAP(-1, y) + TAP(0, y) + TAP(1, y);
    }
#pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        const uint sum = across[y] + across[y + 1] + across[y + 2] + 4;
        results[y] = SAMPLE_BYTES == 2 ? sum / 9
                     : FOR_CPU         ? (ushort)sum / 9
                                       : sum * 7282 >> 16;
    }
}

#if SAMPLE_BYTES == 1 && !FOR_CPU
// A word's even samples are summed as one pair, and its odd ones too.
static inline uint2 pairs_of(uint word) {
    return (uint2)(pair_of(word, false), pair_of(word, true));
}

#define HAS_APPLY_TO_WORD
static inline void apply_to_word(local const CELL* centre, int word,
                                 uint* words) {
    uint2 across[ROWS + 2];
#pragma unroll
    for (int y = -1; y <= ROWS; ++y) {
        local const uint* row = (local const uint*)(centre + y * PITCH);
        const uint read[3] = {row[-1], row[0], row[1]};
        across[y + 1] = pairs_of(word_at(read, 4 - CHANNELS)) +
                        pairs_of(read[1]) +
                        pairs_of(word_at(read, 4 + CHANNELS));
    }
#pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        const uint2 sums = across[y] + across[y + 1] + across[y + 2];
        words[y] = ninths(sums.x, sums.y);
    }
}
#endif
