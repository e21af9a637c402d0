// For kernels in which a whole work-group makes one tile. Its
// work-items divide the work by item_in_group, so the group may have
// any shape. Local memory comes as an argument: PoCL 3 loses a local
// array that a kernel declares and passes to a function.

// The type of a private array that is kept across a barrier. With the
// usual 16-byte alignment, PoCL 3 would save it with aligned stores to
// unaligned addresses.
#define KEPT_ARRAY(type) __attribute__((aligned(sizeof(type)))) type

static inline int group_items(void) {
    return get_local_size(0) * get_local_size(1) * get_local_size(2);
}

static inline int item_in_group(void) {
    return (get_local_id(2) * get_local_size(1) + get_local_id(1)) *
               get_local_size(0) +
           get_local_id(0);
}

// The group's tile along an axis. Unlike get_group_id, it counts on
// across the regions of a split launch. Its branch keeps the loads
// around it from starting together, so call it once for each axis.
static inline int tile_index(int axis) {
    const uint offset = get_global_offset(axis);
    return get_group_id(axis) +
           (offset == 0 ? 0 : offset / (uint)get_local_size(axis));
}
