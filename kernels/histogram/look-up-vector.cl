// A 16-byte chunk in each of ROWS rows per work-item, not
// look-up-naive's one pixel.
#include "common/chunks.cl"
#include "histogram/bins.cl"

kernel void histogram_look_up_vector(
    global const uint4* restrict src, global uint4* restrict dst,
    Shape shape, Channels channels, global const uint* restrict ranges,
    global const SAMPLE* restrict tables) {
    const int chunk = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, top, z)) {
        return;
    }
    global const SAMPLE* table[CHANNELS];
    Span spans[CHANNELS];
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        const int histogram = histogram_of(
            channels, z, ((uint)chunk * CHUNK_SAMPLES + c) % CHANNELS);
        table[c] = tables + histogram * BINS;
        spans[c] = span_of(ranges, histogram);
    }
#pragma unroll 2
    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
        uint read[4], words[4] = {0};
        load_chunk(src + row_start(shape, y, z), shape, chunk, read);
#pragma unroll
        for (int i = 0; i < CHUNK_SAMPLES; ++i) {
            const int c = i % CHANNELS;
            const SAMPLE sample = get_sample(read, i);
            put_sample(words, i,
                       c == 3 ? sample
                              : table[c][bin_of(sample, spans[c])]);
        }
        dst[row_start(shape, y, z) + chunk] = to_chunk(words);
    }
}
