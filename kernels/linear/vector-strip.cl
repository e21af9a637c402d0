// Unlike naive, a work-group slides down a strip, and each work-item
// keeps its chunk's column sums in registers. The group shares them as
// running totals along the row, so a filter window of any width is the
// difference of two totals. For integers above radius 1.
#include "common/group.cl"
#include "linear/chunk-sums.cl"

#define LANES CHUNK_SAMPLES
// Whole chunks between a window's ends are added this many at a time.
#define BUNCH 8

// What a work-item tells the others about a row. The length is odd, so
// that neighbours use different memory banks.
typedef struct {
    SUM running[2 * LANES - 1]; // for each sample of this chunk and the
                                // next: its channel's total so far
    SUM chunk[CHANNELS];        // each channel's total over this chunk
    SUM bunch[CHANNELS];        // its total over BUNCH chunks from here
} Totals;

// The channel of a chunk's sample `i`. Only RGB chunks start in the
// middle of a pixel.
static inline int channel_of(int chunk, int i) {
    return CHANNELS == 3
               ? (uint)((chunk + 3 * 64) * (LANES % 3) + i) % 3
               : i % CHANNELS;
}

static inline void load_row(global const uint4* src, Shape shape,
                            int chunk, int y, int z, uint* words) {
    load_chunk(src + row_start(shape, clamp(y, 0, shape.height - 1), z),
               shape, chunk, words);
}

// Puts the column sums of the row's first pixel and of its last two
// chunks into `edges`, for repeat_edges.
static inline void offer_edges(const SUM* columns, Shape shape,
                               int chunk, local SUM* edges) {
    const int place = chunk - (row_chunks(shape) - 3);
    if (chunk == 0) {
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            edges[c] = sample_sum(columns, c);
        }
    }
    if (place == 1 || place == 2) {
#pragma unroll
        for (int i = 0; i < LANES; ++i) {
            edges[place * LANES + i] = sample_sum(columns, i);
        }
    }
}

static inline void repeat_edges(SUM* columns, Shape shape, int chunk,
                                local const SUM* edges) {
    const int inside =
        chunk < 0 ? 0 : shape.width * CHANNELS - chunk * LANES;
    const int edge = chunk < 0 ? 0
                               : (shape.width - 1) * CHANNELS -
                                     (row_chunks(shape) - 3) * LANES;
    if (inside < LANES) {
#pragma unroll
        for (int i = 0; i < LANES; ++i) {
            const SUM repeated =
                edges[edge + channel_of(chunk, i % CHANNELS)];
            columns[i] = i < inside ? columns[i] : repeated;
        }
    }
}

static inline void add_channels(local const SUM* totals, SUM* sums) {
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        sums[c] += totals[c];
    }
}

static inline void share_chunk(const SUM* columns, int chunk,
                               local Totals* own) {
    SUM sums[CHANNELS] = {0};
#pragma unroll
    for (int i = 0; i < LANES; ++i) {
        sums[i % CHANNELS] += columns[i];
    }
#pragma unroll
    for (int i = 0; i < CHANNELS; ++i) {
        own->chunk[channel_of(chunk, i)] = sums[i];
    }
}

static inline void share_running(const SUM* columns, int chunk,
                                 local Totals* own) {
    SUM sums[CHANNELS] = {0}, before[CHANNELS];
#pragma unroll
    for (int i = 0; i < CHANNELS; ++i) {
        before[i] = own[-1].chunk[channel_of(chunk, i)];
    }
#pragma unroll
    for (int i = 0; i < LANES; ++i) {
        sums[i % CHANNELS] += columns[i];
        own->running[i] = sums[i % CHANNELS];
        if (i < LANES - 1) {
            own[-1].running[LANES + i] =
                before[i % CHANNELS] + sums[i % CHANNELS];
        }
    }
}

static inline void share_bunch(local Totals* own) {
    SUM sums[CHANNELS] = {0};
#pragma unroll
    for (int k = 0; k < BUNCH; ++k) {
        add_channels(own[k].chunk, sums);
    }
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        own->bunch[c] = sums[c];
    }
}

// Makes a chunk of means. A filter window's sum is the whole chunks
// `between` its ends, plus the running total `ends`, minus `starts`.
static inline uint4 means(local const SUM* starts,
                          local const SUM* ends, const SUM* between,
                          int chunk, Window window) {
    SUM whole[CHANNELS], sums[LANES];
    const int first = channel_of(chunk, 0);
#pragma unroll
    for (int i = 0; i < CHANNELS; ++i) {
        const SUM own = between[i], next = between[(i + 1) % CHANNELS],
                  last = between[(i + 2) % CHANNELS];
        whole[i] = first == 0 ? own : first == 1 ? next : last;
    }
#pragma unroll
    for (int i = 0; i < LANES; ++i) {
        sums[i] = whole[i % CHANNELS] + ends[i] - starts[i];
    }
    uint words[4] = {0};
#pragma unroll
    for (int i = 0; i < LANES; ++i) {
        put_sample(words, i, mean(sums[i], sums[i | 3], i % 4, window));
    }
    return to_chunk(words);
}

// The first and last `halo` work-items only supply sums. Local memory
// holds the edges, one spare Totals, and then each work-item's.
kernel void linear_vector_strip(global const uint4* restrict src,
                                global uint4* restrict dst,
                                local SUM* edges, Shape shape,
                                Window window, int rows, int halo) {
    const int item = item_in_group(), items = group_items(),
              radius = window.radius;
    const int chunk = tile_index(0) * (items - 2 * halo) + item - halo;
    const int top = tile_index(1) * rows,
              bottom = min(top + rows, shape.height), z = tile_index(2);
    const bool makes = item >= halo && item < items - halo &&
                       chunk < row_chunks(shape);
    const uint ahead = radius * CHANNELS, behind = ahead + CHANNELS,
               back = (behind + LANES - 1) / LANES;
    const int spanned = back + ahead / LANES,
              bunched = spanned / BUNCH * BUNCH;
    local Totals* own = (local Totals*)(edges + 3 * LANES) + 1 + item;

    // Rows are loaded a turn before they are needed, so the group
    // seldom waits for memory.
    KEPT_ARRAY(uint) enters[4], leaves[4];
    load_row(src, shape, chunk, top + radius + 1, z, enters);
    load_row(src, shape, chunk, top - radius, z, leaves);
    KEPT_ARRAY(SUM) columns[SUMS] = {0};
#pragma unroll 3
    for (int dy = 1; dy <= radius; ++dy) {
        uint above[4], below[4];
        load_row(src, shape, chunk, top + dy - radius, z, above);
        load_row(src, shape, chunk, top + dy, z, below);
#pragma unroll
        for (int i = 0; i < SUMS; ++i) {
            columns[i] +=
                summand(above, i, window) + summand(below, i, window);
        }
    }
#pragma unroll
    for (int i = 0; i < SUMS; ++i) {
        columns[i] += summand(leaves, i, window);
    }
    offer_edges(columns, shape, chunk, edges);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int y = top; y < bottom; ++y) {
        KEPT_ARRAY(SUM) row[LANES];
#pragma unroll
        for (int i = 0; i < LANES; ++i) {
            row[i] = sample_sum(columns, i);
        }
        repeat_edges(row, shape, chunk, edges);
        share_chunk(row, chunk, own);
        barrier(CLK_LOCAL_MEM_FENCE);

        share_running(row, chunk, own);
        if (bunched > 0 && item + BUNCH <= items) {
            share_bunch(own);
        }
        KEPT_ARRAY(SUM) between[CHANNELS] = {0};
#pragma unroll 1
        for (int k = bunched; makes && k < spanned; ++k) {
            add_channels((own - back)[k].chunk, between);
        }
#pragma unroll
        for (int i = 0; i < SUMS; ++i) {
            columns[i] +=
                summand(enters, i, window) - summand(leaves, i, window);
        }
        load_row(src, shape, chunk, y + radius + 2, z, enters);
        load_row(src, shape, chunk, y - radius + 1, z, leaves);
        offer_edges(columns, shape, chunk, edges);
        barrier(CLK_LOCAL_MEM_FENCE);

        if (makes) {
#pragma unroll 1
            for (int k = 0; k < bunched; k += BUNCH) {
                add_channels((own - back)[k].bunch, between);
            }
            dst[row_start(shape, y, z) + chunk] =
                means((own - back)->running + (back * LANES - behind),
                      own[ahead / LANES].running + ahead % LANES,
                      between, chunk, window);
        }
    }
}
