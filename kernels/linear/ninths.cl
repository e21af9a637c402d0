// Means of nine 8-bit samples, whose sums lie in pairs of 16-bit lanes.

// A ninth of the sum in the upper 16 bits of `pair`, rounded down. The
// lower sum adds too little to matter.
static inline uint upper_mean(uint pair) {
    return mul_hi(pair, 7282u);
}

// A word of four means. Multiplications do the shifting, because a
// GPU's unit for shifts and masks is the busy one here.
static inline uint ninths(uint even, uint odd) {
    even += 0x00040004;
    odd += 0x00040004;
    return upper_mean(even << 16) + 0x100 * upper_mean(odd << 16) +
           0x10000 * upper_mean(even) + 0x1000000 * upper_mean(odd);
}
