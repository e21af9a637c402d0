// A 16-byte chunk per work-item, not naive's one pixel, with several
// planes' loads under way at once.
#include "common/chunks.cl"
#include "project/fold.cl"

kernel void project_vector(global const uint4* restrict src,
                           global uint4* restrict dst, Shape shape,
                           Planes planes) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(shape, chunk, y, z)) {
        return;
    }
    union {
        uint4 whole;
        SAMPLE samples[CHUNK_SAMPLES];
    } part;
    Total totals[CHUNK_SAMPLES];
#pragma unroll
    for (int i = 0; i < CHUNK_SAMPLES; ++i) {
        totals[i] = NO_TOTAL;
    }
    global const uint4* in =
        src + row_start(shape, y, first_slice(planes, z)) + chunk;
#pragma unroll 4
    for (int plane = 0; plane < planes.count; ++plane) {
        part.whole = in[plane * row_start(shape, 0, planes.stride)];
#pragma unroll
        for (int i = 0; i < CHUNK_SAMPLES; ++i) {
            totals[i] = fold(totals[i], part.samples[i],
                             part.samples[i | 3], i % 4, planes);
        }
    }
#pragma unroll
    for (int i = 0; i < CHUNK_SAMPLES; ++i) {
        part.samples[i] =
            finish(totals[i], totals[i | 3], i % 4, planes);
    }
    dst[row_start(shape, y, z) + chunk] = part.whole;
}
