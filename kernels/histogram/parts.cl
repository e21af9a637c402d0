// One work-group turns a histogram into a table of results, one for
// each bin. Its work-items share the histogram in 256 parts.
#include "common/group.cl"
#include "histogram/bins.cl"

#define PART_BINS (BINS / 256)
#define WHITE (IS_FLOAT ? 1 : BINS - 1)
#define FOR_OWN_PARTS(part)                                            \
    for (int part = item_in_group(); part < 256; part += group_items())

// Some samples: how many they are, and the sum of their bins.
typedef ulong2 Mass;

static inline Mass mass_of(global const uint* bins, int bin) {
    return (Mass)(bins[bin], (ulong)bins[bin] * bin);
}

// Fills `masses[part]` with the mass of all parts before that one, and
// `masses[256]` with the whole. `masses` has room for 16 more.
static inline void sum_parts(global const uint* bins,
                             local Mass* masses) {
    FOR_OWN_PARTS(part) {
        Mass mass = 0;
        for (int i = 0; i < PART_BINS; ++i) {
            mass += mass_of(bins, part * PART_BINS + i);
        }
        masses[part + 1] = mass;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    // Running sums within each 16 parts, and then from one 16 to the
    // next.
    for (int block = item_in_group(); block < 16;
         block += group_items()) {
        Mass mass = 0;
        for (int i = 1; i <= 16; ++i) {
            masses[16 * block + i] = mass += masses[16 * block + i];
        }
        masses[257 + block] = mass;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_OWN_PARTS(part) {
        Mass mass = masses[part + 1];
        for (int block = 0; block < part / 16; ++block) {
            mass += masses[257 + block];
        }
        masses[part + 1] = mass;
        if (part == 0) {
            masses[0] = 0;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}
