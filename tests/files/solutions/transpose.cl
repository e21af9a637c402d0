//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width height local 32 8
kernel void transpose(global const float* in, global float* out, int width, int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    out[x * height + y] = in[y * width + x];
}
