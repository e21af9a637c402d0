// Mirrors a row one chunk at a time, for flip-h and flip-hv.
#include "common/chunks.cl"

// A chunk cuts RGB pixels in two, so its span (the input bytes that it
// is made from) has two more samples on each side.
#define MARGIN_BYTES (CHANNELS == 3 ? 2 * SAMPLE_BYTES : 0)
#define SPAN_WORDS (4 + MARGIN_BYTES / 2)
#include "common/span.cl"

static inline uint reverse_samples(uint word) {
#if SAMPLE_BYTES == 1
    return as_uint(as_uchar4(word).wzyx);
#elif SAMPLE_BYTES == 2
    return word << 16 | word >> 16;
#else
    return word;
#endif
}

// The bytes of a word's sample `first`, and of every third after it.
static inline uint every_third(int first) {
    uint mask = 0;
#pragma unroll
    for (int i = first % 3; i < WORD_SAMPLES; i += 3) {
        mask |= SAMPLE_MASK << (8 * SAMPLE_BYTES * i);
    }
    return mask;
}

// The bytes of a chunk's word that hold `channel`, when the chunk
// starts with `first_channel`.
static inline uint channel_mask(int word, int channel,
                                int first_channel) {
    const int first = channel + 15 - word * WORD_SAMPLES;
    return first_channel == 0   ? every_third(first)
           : first_channel == 1 ? every_third(first + 2)
                                : every_third(first + 1);
}

static inline uint4 mirrored_chunk(global const uint4* row, Shape shape,
                                   int chunk) {
    uint span[SPAN_WORDS], result[4];
    load_span(row, shape,
              shape.width * PIXEL_BYTES - 16 * (chunk + 1) -
                  MARGIN_BYTES,
              span);
#if CHANNELS == 3
    // Reversing the samples gives BGR: green is in place, and red and
    // blue are two samples away.
    uint reversed[SPAN_WORDS];
#pragma unroll
    for (int i = 0; i < SPAN_WORDS; ++i) {
        reversed[i] = reverse_samples(span[SPAN_WORDS - 1 - i]);
    }
    const int first_channel = (uint)chunk * CHUNK_SAMPLES % 3;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const uint red_or_blue = bitselect(
            reversed[i], word_at(reversed, 4 * i + 2 * MARGIN_BYTES),
            channel_mask(i, 0, first_channel));
        result[i] = bitselect(red_or_blue,
                              word_at(reversed, 4 * i + MARGIN_BYTES),
                              channel_mask(i, 1, first_channel));
    }
#else
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        // An RGBA pixel is 1, 2 or 4 words, which keep their order.
        result[i] = CHANNELS == 1 ? reverse_samples(span[3 - i])
                                  : span[i ^ (4 - SAMPLE_BYTES)];
    }
#endif
    return to_chunk(result);
}
