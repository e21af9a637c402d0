// For 8-bit samples. Unlike count-naive, a work-group counts its tile
// in bins of its own in local memory, and adds them to the image's at
// the end. With ALONE the group is one work-item, which needs no
// atomics.
#include "common/chunks.cl"
#include "common/group.cl"
#include "histogram/bins.cl"

static inline void count(local uint* bin) {
#if ALONE
    ++*bin;
#else
    atomic_inc(bin);
#endif
}

// Counts the first `samples` samples of a chunk in each of `rows` rows.
static inline void count_column(global const uint4* in, uint pitch,
                                int rows, int samples, local uint* own,
                                int first_channel) {
    local uint* bins[CHANNELS];
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        bins[c] = own + (first_channel + c) % CHANNELS * 256;
    }
#pragma unroll 4
    for (int row = 0; row < rows; ++row) {
        const uint4 read = in[(size_t)(uint)row * pitch];
        const uint words[4] = {read.x, read.y, read.z, read.w};
#pragma unroll
        for (int i = 0; i < 16; ++i) {
            if (i < samples && i % CHANNELS < 3) {
                count(bins[i % CHANNELS] + get_sample(words, i));
            }
        }
    }
}

kernel void histogram_count_local(global const uint4* restrict src,
                                  global uint* restrict bins,
                                  local uint* own, Shape shape,
                                  Channels channels) {
    const int top = tile_index(1) * ROWS, z = tile_index(2);
    for (int i = item_in_group(); i < COLOURS * 256;
         i += group_items()) {
        own[i] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    const int first = tile_index(0) * TILE_CHUNKS,
              end = min(first + TILE_CHUNKS, row_chunks(shape));
    for (int chunk = first + item_in_group(); chunk < end;
         chunk += group_items()) {
        global const uint4* in = src + row_start(shape, top, z) + chunk;
        const int rows = min(ROWS, shape.height - top),
                  samples = shape.width * CHANNELS - 16 * chunk;
        if (samples >= 16) {
            count_column(in, shape.pitch / 16, rows, 16, own,
                         16 * chunk % CHANNELS);
        } else {
            count_column(in, shape.pitch / 16, rows, samples, own,
                         16 * chunk % CHANNELS);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = item_in_group(); i < COLOURS * 256;
         i += group_items()) {
        if (own[i] > 0) {
            atomic_add(bins + histogram_of(channels, z, 0) * 256 + i,
                       own[i]);
        }
    }
}
