// Flip. For now, this only copies the picture.
kernel void filter(global const SAMPLE* src, global SAMPLE* dst,
                   int width, int height, int pitch) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    const int from = y * pitch + x * CHANNELS;
    const int to = y * pitch + x * CHANNELS;
    for (int c = 0; c < CHANNELS; ++c) {
        dst[to + c] = src[from + c];
    }
}
