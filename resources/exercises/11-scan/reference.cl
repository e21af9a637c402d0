//@ launch scan(input, output, width) over height local 1
kernel void scan(global const float* in, global float* out, int width) {
    float sum = 0;
    for (int x = 0; x < width; ++x) {
        sum += in[get_global_id(0) * width + x];
        out[get_global_id(0) * width + x] = sum;
    }
}
