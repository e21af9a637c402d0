// Access in chunks of 16 bytes, the most that a GPU moves in one
// instruction. Every row starts on a chunk and is padded to whole
// chunks, so a row's last chunk may be read and written whole. Arrays
// of words are indexed by constants only, in unrolled loops: that keeps
// them in registers.
#include "common/image.cl"

#define PIXEL_BYTES (CHANNELS * SAMPLE_BYTES)
#define CHUNK_SAMPLES (16 / SAMPLE_BYTES)
#define WORD_SAMPLES (4 / SAMPLE_BYTES)
#define SAMPLE_MASK (0xFFFFFFFFu >> (32 - 8 * SAMPLE_BYTES))

static inline int row_chunks(Shape shape) {
    return (shape.width * PIXEL_BYTES + 15) / 16;
}

static inline bool chunk_outside(Shape shape, int chunk, int y, int z) {
    return chunk >= row_chunks(shape) || y >= shape.height ||
           z >= shape.depth;
}

// The index of a row's first chunk. Rows are counted in 32 bits, which
// makes this one multiplication.
static inline size_t row_start(Shape shape, int y, int z) {
    return (size_t)(uint)(z * shape.height + y) *
           ((uint)shape.pitch / CHUNK_SAMPLES);
}

// Loads four words. A chunk beyond either end of the row gives some
// other chunk of that row.
static inline void load_chunk(global const uint4* row, Shape shape,
                              int chunk, uint* words) {
    const uint4 loaded = row[clamp(chunk, 0, row_chunks(shape) - 1)];
    words[0] = loaded.x;
    words[1] = loaded.y;
    words[2] = loaded.z;
    words[3] = loaded.w;
}

static inline uint4 to_chunk(const uint* words) {
    return (uint4)(words[0], words[1], words[2], words[3]);
}

// The four bytes that start `bytes` into `low`. A GPU does this in one
// instruction.
static inline uint splice(uint low, uint high, int bytes) {
    return (uint)(((ulong)high << 32 | low) >> (8 * bytes));
}

// The four bytes of `words` at a constant byte offset.
static inline uint word_at(const uint* words, int offset) {
    return offset % 4 == 0 ? words[offset / 4]
                           : splice(words[offset / 4],
                                    words[offset / 4 + 1], offset % 4);
}

static inline SAMPLE get_sample(const uint* words, int index) {
#if IS_FLOAT
    return as_float(words[index]);
#else
    return (SAMPLE)(words[index / WORD_SAMPLES] >>
                    (index % WORD_SAMPLES * 8 * SAMPLE_BYTES));
#endif
}

// Sets one sample in `words`, which must start as zero.
static inline void put_sample(uint* words, int index, SAMPLE sample) {
#if IS_FLOAT
    words[index] = as_uint(sample);
#else
    words[index / WORD_SAMPLES] |=
        (uint)sample << (index % WORD_SAMPLES * 8 * SAMPLE_BYTES);
#endif
}
