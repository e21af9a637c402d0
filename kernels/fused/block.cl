// Runs point operations on the block of the result that a work-item, or
// with BY_GROUP its work-group, has just written. The block is still in
// the cache, so the image goes to the device's memory only once.
#include "common/group.cl"
#include "fused/after.cl"

// The kernel may have written the block as any other type.
typedef SAMPLE __attribute__((may_alias)) AnySample;
typedef BLOCK_UNIT __attribute__((may_alias)) AnyUnit;

static inline void block_after(global SAMPLE* dst, int bytes, int rows,
                               Fused fused) {
#if BY_GROUP
    barrier(CLK_GLOBAL_MEM_FENCE);
    const int x = tile_index(0), top = tile_index(1) * rows,
              z = tile_index(2);
    const int first = item_in_group(), step = group_items();
#else
    const int x = get_global_id(0), top = get_global_id(1) * rows,
              z = get_global_id(2);
    const int first = 0, step = 1;
#endif
    const Shape shape = fused.from;
    const int count = min(bytes, shape.width * PIXEL_BYTES - x * bytes);
    if (count <= 0 || z >= shape.depth) {
        return;
    }
#if BLOCK_IN_LOOPS
    const int left = x * (bytes / SAMPLE_BYTES);
    for (int y = top + first; y < min(top + rows, shape.height);
         y += step) {
        global AnySample* row = dst + at(shape, 0, y, z);
        for (long i = left; i < left + count / SAMPLE_BYTES; ++i) {
            row[i] = sample_after(row[i], i & 3, fused);
        }
    }
#else
    const int unit_words = sizeof(AnyUnit) / 4;
    const uint units = bytes / (uint)sizeof(AnyUnit);
#pragma unroll 4
    for (uint n = first; n < units * rows; n += step) {
        const int unit = x * units + n % units, y = top + n / units;
        if (y < shape.height && n % units * sizeof(AnyUnit) < count) {
            global AnyUnit* row =
                (global AnyUnit*)(dst + at(shape, 0, y, z));
            union {
                BLOCK_UNIT whole;
                uint words[sizeof(AnyUnit) / 4];
            } part = {row[unit]};
#pragma unroll
            for (int i = 0; i < unit_words; ++i) {
                part.words[i] = word_after(
                    part.words[i], unit * unit_words + i, fused);
            }
            row[unit] = part.whole;
        }
    }
#endif
}
