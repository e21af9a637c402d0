// Otsu's level parts a histogram so that the variance between the two
// classes is greatest: their sizes times the square of the distance
// between their means. In integers, every device finds the same level.
#include "histogram/parts.cl"

// The variance as 128 bits, with the means in 2^-32 of all bins.
static inline ulong2 variance_of(Mass below, Mass all) {
    const Mass above = all - below;
    if (above.x == 0) {
        return 0;
    }
    const ulong unit = 0x100000000ul / BINS;
    const ulong apart =
        above.y * unit / above.x - below.y * unit / below.x;
    return (ulong2)(mul_hi(below.x * above.x, apart * apart),
                    below.x * above.x * (apart * apart));
}

static inline bool is_greater(ulong2 a, ulong2 b) {
    return a.x > b.x || (a.x == b.x && a.y > b.y);
}

// A candidate is a variance, and its bin plus 1; 0 if there is no bin.
static inline ulong4 better_of(ulong4 earlier, ulong4 later) {
    return earlier.z == 0 || is_greater(later.xy, earlier.xy) ? later
                                                              : earlier;
}

// `levels` gets each level as a float's bits, if this launch `reports`.
kernel void threshold_otsu(global const uint* all_bins,
                           global SAMPLE* tables, local ulong4* best,
                           global const uint* ranges,
                           global uint* levels, int reports) {
    const int histogram = tile_index(0);
    global const uint* bins = all_bins + histogram * BINS;
    local Mass* masses = (local Mass*)(best + 256 + 16);
    sum_parts(bins, masses);
    FOR_OWN_PARTS(part) {
        Mass below = masses[part];
        ulong4 found = 0;
        for (int bin = part * PART_BINS; bin < (part + 1) * PART_BINS;
             ++bin) {
            if (bins[bin] > 0) {
                below += mass_of(bins, bin);
                found = better_of(
                    found, (ulong4)(variance_of(below, masses[256]),
                                    bin + 1, 0));
            }
        }
        best[part] = found;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int block = item_in_group(); block < 16;
         block += group_items()) {
        ulong4 found = 0;
        for (int i = 0; i < 16; ++i) {
            found = better_of(found, best[16 * block + i]);
        }
        best[256 + block] = found;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    ulong4 found = 0;
    for (int block = 0; block < 16; ++block) {
        found = better_of(found, best[256 + block]);
    }
    const int first_white = max((int)found.z, 1);
    for (int bin = item_in_group(); bin < BINS; bin += group_items()) {
        tables[histogram * BINS + bin] = bin >= first_white ? WHITE : 0;
    }
    if (reports && item_in_group() == 0) {
        const Span span = span_of(ranges, histogram);
        levels[histogram] = as_uint(
            IS_FLOAT ? 2 * (span.half_low + first_white / span.scale)
                     : first_white - 1.0f);
    }
}
