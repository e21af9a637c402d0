// The launch before floats are counted: each channel's least and
// greatest finite value. A work-item takes one column of ROWS pixels.
#include "histogram/bins.cl"

kernel void histogram_range(global const SAMPLE* restrict src,
                            global uint* restrict ranges, Shape shape,
                            Channels channels) {
    const int x = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (outside(shape, x, top, z)) {
        return;
    }
    uint found[2 * COLOURS] = {0};
#pragma unroll 4
    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
#pragma unroll
        for (int c = 0; c < COLOURS; ++c) {
            const SAMPLE sample = src[at(shape, x, y, z) + c];
            found[2 * c] = max(found[2 * c],
                               is_counted(sample) ? to_key(sample) : 0);
            found[2 * c + 1] =
                max(found[2 * c + 1],
                    is_counted(sample) ? ~to_key(sample) : 0);
        }
    }
#pragma unroll
    for (int i = 0; i < 2 * COLOURS; ++i) {
        atomic_max(ranges + 2 * histogram_of(channels, z, 0) + i,
                   found[i]);
    }
}
