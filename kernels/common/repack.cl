// Copies an image between three and four samples a pixel, since devices
// have no image objects of three. A new alpha is `opaque`.
kernel void repack(global const SAMPLE* src, global SAMPLE* dst,
                   int width, int src_channels, int src_pitch,
                   int dst_channels, int dst_pitch, uint opaque) {
    const size_t x = get_global_id(0), row = get_global_id(1);
    for (int c = 0; x < width && c < dst_channels; ++c) {
        dst[row * dst_pitch + x * dst_channels + c] =
            c < src_channels
                ? src[row * src_pitch + x * src_channels + c]
                : opaque;
    }
}
