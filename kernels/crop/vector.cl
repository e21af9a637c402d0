// A 16-byte chunk per work-item, not naive's one pixel. It reads the
// two aligned chunks around its bytes, and shifts them in registers.
#define SPAN_WORDS 4
#include "common/span.cl"

kernel void crop_vector(global const uint4* restrict src,
                        global uint4* restrict dst, Shape from,
                        Shape to, int left, int top) {
    const int chunk = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (chunk_outside(to, chunk, y, z)) {
        return;
    }
    uint span[SPAN_WORDS];
    load_span(src + row_start(from, top + y, z), from,
              left * PIXEL_BYTES + 16 * chunk, span);
    dst[row_start(to, y, z) + chunk] = to_chunk(span);
}
