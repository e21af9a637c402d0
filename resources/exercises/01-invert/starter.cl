// Invert. This runs once for each work-item.
kernel void filter(global const SAMPLE* src, global SAMPLE* dst,
                   int width, int height, int pitch) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    // Leave if (x, y) lies outside. Then write each channel.
}
