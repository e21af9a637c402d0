// Stands before a kernel that is traced. Oclgrind runs only one warp or
// one work-group, as a line of work-items. These macros give them the
// ids and sizes of the real launch, which the host defines as
// TRACE_LOCAL_X and so on.

// The launch's offset gives the work-item's number in its group, and
// the group's number in the launch.
static inline size_t trace_item(void) {
    return get_global_id(0);
}
static inline size_t trace_group(void) {
    return get_global_id(1);
}

#define TRACE_PICK(d, x, y, z, other)                                  \
    ((size_t)((d) == 0   ? (x)                                         \
              : (d) == 1 ? (y)                                         \
              : (d) == 2 ? (z)                                         \
                         : (other)))
#define TRACE_PART(d, n, x, y)                                         \
    TRACE_PICK(d, n % x, n / x % y, n / x / y, 0)

#define get_work_dim() ((uint)TRACE_DIMENSIONS)
#define get_global_offset(d) ((size_t)0)
#define get_local_size(d)                                              \
    TRACE_PICK(d, TRACE_LOCAL_X, TRACE_LOCAL_Y, TRACE_LOCAL_Z, 1)
#define get_num_groups(d)                                              \
    TRACE_PICK(d, TRACE_GROUPS_X, TRACE_GROUPS_Y, TRACE_GROUPS_Z, 1)
#define get_global_size(d) (get_num_groups(d) * get_local_size(d))
#define get_local_id(d)                                                \
    TRACE_PART(d, trace_item(), TRACE_LOCAL_X, TRACE_LOCAL_Y)
#define get_group_id(d)                                                \
    TRACE_PART(d, trace_group(), TRACE_GROUPS_X, TRACE_GROUPS_Y)
#define get_global_id(d)                                               \
    (get_group_id(d) * get_local_size(d) + get_local_id(d))

#define reqd_work_group_size work_group_size_hint
