// What the file of a window operation on a tile starts with. A
// work-group stages TILE_BYTES × TILE_ROWS of the input in local
// memory, with a halo of RADIUS pixels in which the image's edges
// repeat. Fused steps do their work on the way in and out. The
// operation's file defines
//
//   void apply(local const CELL* centre, int channel, SAMPLE* results)
//
// which makes one sample in each of ROWS rows from TAP(dx, dy). The
// kernel around it is one of the files beside this one.
#include "common/chunks.cl"
#include "common/group.cl"
#include "common/order.cl"
#include "common/rounding.cl"

#pragma OPENCL FP_CONTRACT OFF

#define ROWS 4

#define TILE_SAMPLES (TILE_BYTES / SAMPLE_BYTES)
#define HALO (((RADIUS + 1) * PIXEL_BYTES + 15) / 16 * CHUNK_SAMPLES)
#define PITCH (TILE_SAMPLES + 2 * HALO)
#define STAGED_ROWS (TILE_ROWS + 2 * RADIUS)
#define TAP(dx, dy) centre[(dy) * PITCH + (dx) * CHANNELS]

#if STAGES_KEYS
#define CELL KEY
#define to_cell to_key
#else
#define CELL SAMPLE
#define to_cell
#endif

#ifndef FUSED
typedef int Fused;
#define MIRRORS 0
#define FUSED_LEFT 0
#define row_before(src, shape, y, z, fused) (src + at(shape, 0, y, z))
#define chunk_before(row, shape, chunk, fused)                         \
    ((global const uint4*)(row))[chunk]
#define sample_before(sample, channel, fused) (sample)
#define sample_after(sample, channel, fused) (sample)
#define word_after(word, index, fused) (word)
#else
#define FUSED_LEFT fused.left
#endif

// The part of the image that a work-group makes. `left` counts samples.
typedef struct {
    int left, top, z, samples, rows;
} Part;

static inline Part own_part(Shape shape) {
    const int left = tile_index(0) * TILE_SAMPLES,
              top = tile_index(1) * TILE_ROWS;
    const Part part = {left, top, tile_index(2),
                       min(TILE_SAMPLES, shape.width * CHANNELS - left),
                       min(TILE_ROWS, shape.height - top)};
    return part;
}

// The row of the image that a staged row holds.
static inline int staged_y(Shape shape, Part part, int row) {
    return clamp(part.top - RADIUS + row, 0, shape.height - 1);
}

#if FOR_CPU
// Plain loops along the rows, which a CPU's compiler vectorises.
static inline void stage_rows(global const SAMPLE* restrict src,
                              local CELL* restrict cells, Shape shape,
                              Part part, Fused fused) {
    const int left = part.left - HALO;
    const int first = (max(left, 0) + CHANNELS - 1) / CHANNELS,
              end = min((left + PITCH) / CHANNELS, shape.width);
    const int rows = part.rows + 2 * RADIUS;
    for (int row = item_in_group(); row < rows; row += group_items()) {
        global const SAMPLE* in =
            row_before(src, shape, staged_y(shape, part, row), part.z,
                       fused) +
            (FUSED_LEFT + (MIRRORS ? shape.width - 1 - first : first)) *
                CHANNELS;
        local CELL* out = cells + row * PITCH + first * CHANNELS - left;
#if MIRRORS
        for (long x = 0; x < end - first; ++x) {
#pragma unroll
            for (int c = 0; c < CHANNELS; ++c) {
                out[x * CHANNELS + c] = to_cell(
                    sample_before(in[c - x * CHANNELS], c, fused));
            }
        }
#else
        for (long i = 0; i < (end - first) * CHANNELS; ++i) {
            out[i] = to_cell(sample_before(in[i], i & 3, fused));
        }
#endif
    }
}
#else
// Whole chunks. A work-item asks for BATCH before it waits for one.
#define BATCH (MIRRORS ? 3 : 5)
static inline void stage_rows(global const SAMPLE* restrict src,
                              local CELL* restrict cells, Shape shape,
                              Part part, Fused fused) {
    const uint across = PITCH / CHUNK_SAMPLES,
               all = across * STAGED_ROWS;
    for (uint n = item_in_group(); n < all;
         n += BATCH * group_items()) {
        uint4 chunks[BATCH];
#pragma unroll
        for (int i = 0; i < BATCH; ++i) {
            const uint place = min(n + i * group_items(), all - 1);
            const int chunk =
                (part.left - HALO) / CHUNK_SAMPLES + place % across;
            chunks[i] = chunk_before(
                row_before(src, shape,
                           staged_y(shape, part, place / across),
                           part.z, fused),
                shape, clamp(chunk, 0, row_chunks(shape) - 1), fused);
        }
#pragma unroll
        for (int i = 0; i < BATCH; ++i) {
#if IS_FLOAT && STAGES_KEYS
            const float4 read = as_float4(chunks[i]);
            chunks[i] = (uint4)(to_key(read.x), to_key(read.y),
                                to_key(read.z), to_key(read.w));
#endif
            if (n + i * group_items() < all) {
                ((local uint4*)cells)[n + i * group_items()] =
                    chunks[i];
            }
        }
    }
}
#endif

static inline void repeat_edges(local CELL* cells, Shape shape,
                                Part part) {
    const int reach = RADIUS * CHANNELS;
    const int end = shape.width * CHANNELS - part.left + HALO;
    const int count =
        part.left < HALO || end < PITCH ? STAGED_ROWS * reach : 0;
    for (int n = item_in_group(); n < count; n += group_items()) {
        local CELL* row = cells + n / reach * PITCH;
        const int i = n % reach;
        if (part.left < HALO) {
            row[HALO - reach + i] = row[HALO + i % CHANNELS];
        }
        if (end + i < PITCH) {
            row[end + i] = row[end - CHANNELS + i % CHANNELS];
        }
    }
}

// Stages the group's tile, and returns the cell of its first sample.
static inline local const CELL* stage(global const SAMPLE* src,
                                      local uint4* tile, Shape shape,
                                      Part part, Fused fused) {
    stage_rows(src, (local CELL*)tile, shape, part, fused);
    barrier(CLK_LOCAL_MEM_FENCE);
    repeat_edges((local CELL*)tile, shape, part);
    barrier(CLK_LOCAL_MEM_FENCE);
    return (local const CELL*)tile + RADIUS * PITCH + HALO;
}

// The index in the result of the first sample of one of the part's
// rows.
static inline size_t part_row(Shape shape, Part part, int row) {
    return at(shape, 0, part.top + row, part.z) + part.left;
}
