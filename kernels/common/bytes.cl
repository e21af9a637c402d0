// Four of the eight bytes of `low` and `high`, which count from 0 to 7.
// Each hexadecimal digit of the constant `order` picks one. NVIDIA does
// this in one instruction, which its compiler seldom finds by itself.
static inline uint pick_bytes(uint low, uint high, uint order) {
    uint word = 0;
#ifdef NVIDIA_CAPABILITY
    asm("prmt.b32 %0, %1, %2, %3;"
        : "=r"(word)
        : "r"(low), "r"(high), "r"(order));
#else
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const uint byte = order >> 4 * i & 7;
        word |= ((byte < 4 ? low : high) >> byte % 4 * 8 & 0xFF)
                << 8 * i;
    }
#endif
    return word;
}

// Integer sample `index` of some words, below the upper bytes of
// `rest`.
static inline uint sample_bits(const uint* words, int index,
                               uint rest) {
    const int per_word = 4 / SAMPLE_BYTES, part = index % per_word;
    return pick_bytes(words[index / per_word], rest,
                      SAMPLE_BYTES == 1 ? 0x7650 + part
                                        : 0x7610 + 0x22 * part);
}

// A word's even bytes as a pair of 16-bit lanes, or its odd ones.
static inline uint pair_of(uint word, bool odd) {
    return odd ? pick_bytes(word, 0, 0x4341) : word & 0x00FF00FF;
}

// The lowest bytes of four words as one.
static inline uint join_bytes(uint a, uint b, uint c, uint d) {
    return pick_bytes(pick_bytes(a, b, 0x40), pick_bytes(c, d, 0x40),
                      0x5410);
}
