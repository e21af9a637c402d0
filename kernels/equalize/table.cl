// Each bin's result is the share of the samples up to it, where those
// of the lowest bin give black. A channel of one value keeps that
// value.
#include "common/rounding.cl"
#include "histogram/parts.cl"

kernel void equalize_table(global const uint* all_bins,
                           global SAMPLE* tables, local Mass* masses,
                           global const uint* ranges) {
    const int histogram = tile_index(0);
    global const uint* bins = all_bins + histogram * BINS;
    sum_parts(bins, masses);
    int lowest = 0;
    for (int parts = 128; parts > 0; parts /= 2) {
        lowest += masses[lowest + parts].x == 0 ? parts : 0;
    }
    for (lowest *= PART_BINS; lowest < BINS - 1 && bins[lowest] == 0;) {
        ++lowest;
    }
    const long black = bins[lowest], others = masses[256].x - black;
    const float only =
        IS_FLOAT
            ? (black > 0 ? 2 * span_of(ranges, histogram).half_low : 0)
            : lowest;
    FOR_OWN_PARTS(part) {
        long count = masses[part].x;
        for (int bin = part * PART_BINS; bin < (part + 1) * PART_BINS;
             ++bin) {
            count += bins[bin];
            tables[histogram * BINS + bin] =
                to_sample(others == 0 ? only
                                      : (float)max(count - black, 0L) /
                                            others * WHITE);
        }
    }
}
