kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int pitch) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const SAMPLE value = src[y * pitch + (width - 1 - x) * CHANNELS + c];
        dst[y * pitch + x * CHANNELS + c] = value;
    }
}
