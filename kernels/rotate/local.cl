// Unlike naive, a work-group stages the box around its turned tile in
// local memory, so the input is read along its rows, in whole chunks,
// with zeros beyond its edges. A work-item makes four pixels.
#include "common/chunks.cl"
#include "common/group.cl"
#include "common/tiny.cl"
#include "rotate/turn.cl"

// A chunk of the input, with zeros for all that lies outside.
static inline uint4 chunk_or_zeros(global const uint4* src, Shape from,
                                   int chunk, int y, int z) {
    if (chunk < 0 || y < 0 || chunk_outside(from, chunk, y, z)) {
        return 0;
    }
    uint words[4];
    load_chunk(src + row_start(from, y, z), from, chunk, words);
    const int inside = from.width * PIXEL_BYTES - 16 * chunk;
    if (inside < 16) {
#pragma unroll
        for (int i = 0; i < 4; ++i) {
            words[i] &=
                (uint)((1ul << 8 * clamp(inside - 4 * i, 0, 4)) - 1);
        }
    }
    return to_chunk(words);
}

#if WHOLE_PIXELS
// A CPU takes a pixel's channels as one vector. With RGB, the fourth
// lane holds the next sample, and is not used.
static inline void interpolate(local const SAMPLE* first, int pitch,
                               float right, float below, float* sums) {
    float4 sum = 0;
#pragma unroll
    for (int corner = 0; corner < 4; ++corner) {
        const float4 pixel = convert_float4(vload4(
            0, first + corner / 2 * pitch + corner % 2 * CHANNELS));
        const float weight = (corner % 2 ? right : 1 - right) *
                             (corner / 2 ? below : 1 - below);
        sum += CHANNELS == 4 ? weight * pixel.w * (float4)(pixel.xyz, 1)
                             : weight * pixel;
    }
    vstore4(sum, 0, sums);
}
#else
static inline void interpolate(local const SAMPLE* first, int pitch,
                               float right, float below, float* sums) {
#pragma unroll
    for (int corner = 0; corner < 4; ++corner) {
        local const SAMPLE* pixel =
            first + corner / 2 * pitch + corner % 2 * CHANNELS;
        const float weight =
            (corner % 2 ? right : 1 - right) *
            (corner / 2 ? WEIGHT_SCALE * below
                        : WEIGHT_SCALE - WEIGHT_SCALE * below);
        const float share = CHANNELS == 4
                                ? weight * to_float(pixel[CHANNELS - 1])
                                : weight;
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            sums[c] += c == 3 ? share : share * to_tiny(pixel[c]);
        }
    }
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        sums[c] *= c == 3 ? 1 / WEIGHT_SCALE : SUM_SCALE;
    }
}

#endif

// The box is `box_chunks` wide and `box_rows` high.
kernel void rotate_local(global const uint4* restrict src,
                         global uint* restrict dst, local uint4* box,
                         Shape from, Shape to, Turn turn,
                         int box_chunks, int box_rows) {
    const int left = tile_index(0) * TILE_WIDTH,
              top = tile_index(1) * TILE_ROWS, z = tile_index(2);
    const int right = left + TILE_WIDTH - 1,
              bottom = top + TILE_ROWS - 1;
    const int first_chunk =
        whole_of(place_of(turn, turn.cosine < 0 ? right : left,
                          turn.sine < 0 ? bottom : top)
                     .x) *
            PIXEL_BYTES >>
        4;
    const int first_row =
        whole_of(place_of(turn, turn.sine > 0 ? right : left,
                          turn.cosine < 0 ? bottom : top)
                     .y);
    // A tile in one of the result's empty corners has nothing to stage.
    const bool is_empty = first_chunk + box_chunks <= 0 ||
                          first_chunk >= row_chunks(from) ||
                          first_row + box_rows <= 0 ||
                          first_row >= from.height;
    const float per_row = 1.0f / box_chunks;
#pragma unroll 2
    for (int n = item_in_group();
         n < (is_empty ? 0 : box_chunks * box_rows);
         n += group_items()) {
        const int row = (n + 0.5f) * per_row;
        box[n] = chunk_or_zeros(src, from,
                                first_chunk + n - row * box_chunks,
                                first_row + row, z);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const int pitch = box_chunks * CHUNK_SAMPLES;
    const uint row_words = to.pitch / (uint)WORD_SAMPLES;
    for (uint n = item_in_group(); n < TILE_WIDTH / 4 * TILE_ROWS;
         n += group_items()) {
        const int x = left + n % (TILE_WIDTH / 4) * 4,
                  y = top + n / (TILE_WIDTH / 4);
        if (outside(to, x, y, z)) {
            continue;
        }
        long2 place = place_of(turn, x, y);
        float values[4 * CHANNELS] = {0};
        if (!is_empty) {
#pragma unroll
            for (int i = 0; i < 4; ++i) {
                float sums[4] = {0};
                interpolate((local const SAMPLE*)box +
                                (whole_of(place.y) - first_row) *
                                    pitch +
                                (whole_of(place.x) * CHANNELS -
                                 first_chunk * CHUNK_SAMPLES),
                            pitch, fraction_of(place.x),
                            fraction_of(place.y), sums);
#pragma unroll
                for (int c = 0; c < CHANNELS; ++c) {
                    values[i * CHANNELS + c] = finish(sums, c);
                }
                place += (long2)(2L * turn.cosine, -2L * turn.sine);
            }
        }
#pragma unroll
        for (int i = 0; i < PIXEL_BYTES; ++i) {
            if (x / 4 * PIXEL_BYTES + i < row_words) {
                dst[(size_t)(uint)(z * to.height + y) * row_words +
                    x / 4 * PIXEL_BYTES + i] =
                    to_word(values + i * WORD_SAMPLES);
            }
        }
    }
}
