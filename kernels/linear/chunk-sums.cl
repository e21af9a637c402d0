// Sums of chunks, lane by lane, kept in registers. A column's 129 bytes
// at most add up to less than 2^16, so two 8-bit lanes' sums share a
// register (PAIRED) and one addition does both.
#include "common/bytes.cl"
#include "common/chunks.cl"
#include "linear/mean.cl"

#define PAIRED (SAMPLE_BYTES == 1 && !WEIGHTED)
#define SUMS (PAIRED ? 8 : CHUNK_SAMPLES)

// The part of a chunk that goes into sum `i`.
static inline SUM summand(const uint* words, int i, Window window) {
#if PAIRED
    return pair_of(words[i / 2], i % 2);
#else
    return term(get_sample(words, i), get_sample(words, i | 3), i % 4,
                window);
#endif
}

// The sum of lane `i`, taken out of its pair if it has one.
static inline SUM sample_sum(const SUM* sums, int i) {
#if PAIRED
    return sums[i / 4 * 2 + i % 2] >> (i & 2) * 8 & 0xFFFF;
#else
    return sums[i];
#endif
}
