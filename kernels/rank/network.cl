// Fits the generated `select_ranks` to the kernels of window/.
#if IS_FLOAT || FOR_CPU
static inline void apply(local const CELL* centre, int channel,
                         SAMPLE* results) {
    Lane ranks[ROWS];
    select_ranks(centre, 0, ranks);
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        results[row] = from_key(ranks[row]);
    }
}
#else
#define HAS_APPLY_TO_WORD
static inline void apply_to_word(local const CELL* centre, int word,
                                 uint* words) {
#if SAMPLE_BYTES == 2
    select_ranks(centre, 0, words);
#else
    // Two large networks at once would not fit into the registers.
#if RADIUS == 1 || defined(TWO_WINDOWS)
#pragma unroll
#else
#pragma unroll 1
#endif
    for (int odd = 0; odd < 2; ++odd) {
        Lane ranks[ROWS];
        select_ranks(centre, odd, ranks);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            words[row] =
                odd ? interleave(words[row], ranks[row]) : ranks[row];
        }
    }
#endif
}
#endif
