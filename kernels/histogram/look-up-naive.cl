// One pixel per work-item, which looks each sample's bin up in its
// channel's table. Alpha is copied, and NaN counts as the lowest bin.
#include "histogram/bins.cl"

kernel void histogram_look_up_naive(global const SAMPLE* src,
                                    global SAMPLE* dst, Shape shape,
                                    Channels channels,
                                    global const uint* ranges,
                                    global const SAMPLE* tables) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const size_t i = at(shape, x, y, z) + c;
        const int histogram = histogram_of(channels, z, c);
        const uint bin = bin_of(src[i], span_of(ranges, histogram));
        dst[i] = c == 3 ? src[i] : tables[histogram * BINS + bin];
    }
}
