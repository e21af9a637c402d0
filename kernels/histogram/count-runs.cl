// For 65,536 bins, which local memory cannot hold. Unlike count-naive,
// a work-item goes down a column of ROWS samples, and adds each run of
// equal bins at once. So a flat area does not queue at one bin.
#include "histogram/bins.cl"

kernel void histogram_count_runs(global const SAMPLE* restrict src,
                                 global uint* restrict bins,
                                 Shape shape, Channels channels,
                                 global const uint* restrict ranges) {
    const int i = get_global_id(0), top = get_global_id(1) * ROWS,
              z = get_global_id(2);
    if (outside(shape, i / CHANNELS, top, z) || i % CHANNELS == 3) {
        return;
    }
    const int histogram = histogram_of(channels, z, i % CHANNELS);
    const Span span = span_of(ranges, histogram);
    uint last = 0, run = 0;
#pragma unroll 4
    for (int y = top; y < min(top + ROWS, shape.height); ++y) {
        const SAMPLE sample = src[at(shape, 0, y, z) + i];
        const uint bin = bin_of(sample, span);
        if (bin != last && run > 0) {
            atomic_add(bins + histogram * BINS + last, run);
            run = 0;
        }
        last = bin;
        run += is_counted(sample);
    }
    if (run > 0) {
        atomic_add(bins + histogram * BINS + last, run);
    }
}
