//@ expects rgb8
//@ output gray8
//@ launch gray(input, output, width, height) local 32 8
kernel void gray(global const uchar* rgb, global uchar* out, int width,
                 int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    out[y * width + x] = 0; // the weighted sum belongs here
}
