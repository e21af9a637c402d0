// A 16-byte chunk per work-item, not naive's one byte. A sixteenth of
// the instructions keeps enough loads in flight to fill the memory bus.
kernel void copy_vector(global const uint4* src, global uint4* dst,
                        int chunks) {
    const size_t i = get_global_id(0);
    if (i < chunks) {
        dst[i] = src[i];
    }
}
