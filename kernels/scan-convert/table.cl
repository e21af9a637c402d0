// Unlike naive, this reads each pixel's place from a table, in place of
// the square roots and arc tangents. The geometry is the same for every
// frame, so the host makes the table once and the device keeps it.
#include "scan-convert/interpolate.cl"

// An entry is the first sample's index (UINT_MAX outside the sector),
// then the shares of the way to the next line, row and slice.
#if SAMPLE_BYTES == 1
// The table is most of the traffic, and ten bits a share are enough for
// 8-bit samples.
typedef uint2 Entry;
static inline float3 share_of(Entry entry) {
    return convert_float3(
               (uint3)(entry.y, entry.y >> 10, entry.y >> 20) & 1023U) *
           0x1p-10f;
}
#else
typedef uint4 Entry;
static inline float3 share_of(Entry entry) {
    return as_float4(entry).yzw;
}
#endif

// A volume has an entry for each voxel. The slices of any other stack
// share theirs.
kernel void scan_convert_table(global const SAMPLE* src,
                               global SAMPLE* dst, Shape from, Shape to,
                               global const Entry* table, int is_volume,
                               int first_slice) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    const Entry entry =
        table[((size_t)(is_volume ? z : 0) * to.height + y) * to.width +
              x];
    const size_t first =
        at(from, 0, 0, is_volume ? 0 : first_slice + z) + entry.x;
    SAMPLE pixel[CHANNELS];
    for (int c = 0; c < CHANNELS; ++c) {
        pixel[c] =
            entry.x != UINT_MAX
                ? interpolate(src + first + c, from, share_of(entry))
                : 0;
    }
    // Stores come last, or each channel's reads would wait for the one
    // before.
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(to, x, y, z) + c] = pixel[c];
    }
}
