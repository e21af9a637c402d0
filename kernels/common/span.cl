// A span is SPAN_WORDS words that start at any byte of a row.
#include "common/chunks.cl"

#define SPAN_CHUNKS ((SPAN_WORDS + 7) / 4)

// Loads SPAN_WORDS words from any byte of a row: aligned chunks first,
// then a shift in registers. With ?: in place of select, a compiler may
// index `words` by a variable, which takes them out of the registers.
static inline void load_span(global const uint4* row, Shape shape,
                             int first_byte, uint* span) {
    uint words[4 * SPAN_CHUNKS];
#pragma unroll
    for (int i = 0; i < SPAN_CHUNKS; ++i) {
        load_chunk(row, shape, (first_byte >> 4) + i, words + 4 * i);
    }
#pragma unroll
    for (int i = 0; i < SPAN_WORDS + 2; ++i) {
        words[i] = select(words[i], words[i + 2], first_byte & 8);
    }
#pragma unroll
    for (int i = 0; i < SPAN_WORDS + 1; ++i) {
        words[i] = select(words[i], words[i + 1], first_byte & 4);
    }
#pragma unroll
    for (int i = 0; i < SPAN_WORDS; ++i) {
        span[i] = splice(words[i], words[i + 1], first_byte & 3);
    }
}
