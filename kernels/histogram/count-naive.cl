// One pixel per work-item, which adds 1 to a bin of each channel. Many
// may want the same bin at once, so the addition is atomic.
#include "histogram/bins.cl"

kernel void histogram_count_naive(global const SAMPLE* src,
                                  global uint* bins, Shape shape,
                                  Channels channels,
                                  global const uint* ranges) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < COLOURS; ++c) {
        const SAMPLE sample = src[at(shape, x, y, z) + c];
        const int histogram = histogram_of(channels, z, c);
        if (is_counted(sample)) {
            atomic_inc(bins + histogram * BINS +
                       bin_of(sample, span_of(ranges, histogram)));
        }
    }
}
