//@ expects rgb8
//@ output gray8
//@ launch gray(input, output, width, height) local 32 8
kernel void gray(global const uchar* rgb, global uchar* out, int width, int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    const int i = y * width + x;
    out[i] = 0.299f * rgb[3 * i] + 0.587f * rgb[3 * i + 1] + 0.114f * rgb[3 * i + 2] + 0.5f;
}
