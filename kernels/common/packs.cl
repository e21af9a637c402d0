// Access to a pack of PACK samples in one instruction, as floats. A
// pack is at most a chunk, so a row's last one may be read and written
// whole.
#include "common/chunks.cl"
#include "common/rounding.cl"

#define PACK_WORDS (PACK / WORD_SAMPLES)

#if PACK_WORDS == 4
typedef uint4 Pack;
#elif PACK_WORDS == 2
typedef uint2 Pack;
#else
typedef uint Pack;
#endif

typedef union {
    Pack whole;
    uint words[PACK_WORDS];
} PackWords;

static inline int row_packs(Shape shape) {
    return (uint)(shape.width * CHANNELS + PACK - 1) / PACK;
}

// The index of a row's first pack. Beyond the top and the bottom, the
// edge row repeats.
static inline size_t pack_row(Shape shape, int y, int z) {
    return (size_t)(uint)(z * shape.height +
                          clamp(y, 0, shape.height - 1)) *
           ((uint)shape.pitch / PACK);
}

static inline void unpack(Pack pack, float* values) {
    const PackWords parts = {pack};
#pragma unroll
    for (int i = 0; i < PACK; ++i) {
        values[i] = float_at(parts.words, i);
    }
}

static inline Pack to_pack(const float* values) {
    PackWords parts;
#pragma unroll
    for (int i = 0; i < PACK_WORDS; ++i) {
        parts.words[i] = to_word(values + i * WORD_SAMPLES);
    }
    return parts.whole;
}
