// Makes a word in each of ROWS rows, unless the operation has a faster
// way of its own.
#ifndef HAS_APPLY_TO_WORD
static inline void apply_to_word(local const CELL* centre, int word,
                                 uint* words) {
#pragma unroll
    for (int i = 0; i < WORD_SAMPLES; ++i) {
        SAMPLE results[ROWS];
        apply(centre + i, (word * WORD_SAMPLES + i) & 3, results);
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            put_sample(words + row, i, results[row]);
        }
    }
}
#endif
