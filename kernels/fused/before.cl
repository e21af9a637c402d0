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

static inline SAMPLE sample_before(SAMPLE sample, int channel,
                                   Fused fused) {
#if HAS_BEFORE
    const float value = to_float(sample);
    float pixel[4] = {value, value, value, value}, result[4];
    steps_before(pixel, pixel, result, fused);
    return to_sample(CHANNELS == 4 && channel == 3 ? result[3]
                                                   : result[0]);
#else
    return sample;
#endif
}

static inline uint4 chunk_before(global const SAMPLE* samples,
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
    uint words[4] = {0};
#pragma unroll
    for (int i = 0; i < CHUNK_SAMPLES; ++i) {
        put_sample(
            words, i,
            sample_before(get_sample(read.words, i), i & 3, fused));
    }
    return HAS_BEFORE ? to_chunk(words) : read.chunk;
}
