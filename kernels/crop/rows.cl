// Unlike naive, each work-item copies a stretch of a row in a plain
// loop, which a CPU's compiler turns into vector instructions.
#include "common/image.cl"

kernel void crop_rows(global const SAMPLE* restrict src,
                      global SAMPLE* restrict dst, Shape from, Shape to,
                      int left, int top) {
    const int x = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    global const SAMPLE* in = src + at(from, left + x, top + y, z);
    global SAMPLE* out = dst + at(to, x, y, z);
    const long count = min(STRETCH, to.width - x) * CHANNELS;
    for (long i = 0; i < count; ++i) {
        out[i] = in[i];
    }
}
