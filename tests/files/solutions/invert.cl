kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int pitch) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const int i = y * pitch + x * CHANNELS + c;
        dst[i] = SAMPLE_MAX - src[i];
    }
}
