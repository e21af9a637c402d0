// Reads the input as the flips, crops and point operations before a
// kernel's own work would leave it. The host has generated `Fused` and
// `steps_before`. `shape` is that of what those steps make.
#include "common/mirror.cl"
#include "common/rounding.cl"

static inline global const SAMPLE* row_before(global const SAMPLE* src,
                                              Shape shape, int y, int z,
                                              Fused fused) {
    return src + at(fused.from, 0, fused.top + fused.down * y, z);
}

static inline float value_before(float value, int channel,
                                 Fused fused) {

    float pixel[4] = {value, value, value, value}, result[4];
    steps_before(pixel, pixel, result, fused);
    return CHANNELS == 4 && channel == 3 ? result[3] : result[0];
}

static inline SAMPLE sample_before(SAMPLE sample, int channel,
                                   Fused fused) {
    return HAS_BEFORE ? to_sample(value_before(to_float(sample),
                                               channel, fused))
                      : sample;
}

// A chunk as the flips and crops alone would leave it.
static inline uint4 moved_chunk(global const SAMPLE* samples,
                                Shape shape, int chunk, Fused fused) {
    global const uint4* row = (global const uint4*)samples;
    union {
        uint4 chunk;
        uint words[SPAN_WORDS];
    } read;
#if MIRRORS
    fused.from.width = fused.left + shape.width;
    read.chunk = mirrored_chunk(row, fused.from, chunk);
#elif CROPS
    load_span(row, fused.from, fused.left * PIXEL_BYTES + 16 * chunk,
              read.words);
#else
    read.chunk = row[chunk];
#endif
    return read.chunk;
}

static inline uint4 chunk_before(global const SAMPLE* samples,
                                 Shape shape, int chunk, Fused fused) {
    const uint4 read = moved_chunk(samples, shape, chunk, fused);
    uint words[4] = {read.x, read.y, read.z, read.w};
#pragma unroll
    for (int word = 0; HAS_BEFORE && word < 4; ++word) {
        float values[WORD_SAMPLES];
#pragma unroll
        for (int i = 0; i < WORD_SAMPLES; ++i) {
            values[i] =
                value_before(float_at(words + word, i),
                             (word * WORD_SAMPLES + i) & 3, fused);
        }
        words[word] = to_word(values);
    }
    return to_chunk(words);
}
