// param sigma 0.5 4 2
//@ expects gray32f
//@ buffer between float width * height
//@ launch blur(input, between, width, height, sigma, 1, 0) local 32 8
//@ launch blur(between, output, width, height, sigma, 0, 1) local 32 8
// One pass. (dx, dy) leads from a pixel to the next one of the sum.
kernel void blur(global const float* in, global float* out, int width, int height, float sigma, int dx,
                 int dy) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    const int radius = ceil(3 * sigma);
    float sum = 0, total = 0;
    for (int d = -radius; d <= radius; ++d) {
        const float weight = exp(-d * d / (2 * sigma * sigma));
        const int column = clamp(x + d * dx, 0, width - 1);
        const int row = clamp(y + d * dy, 0, height - 1);
        sum += weight * in[row * width + column];
        total += weight;
    }
    out[y * width + x] = sum / total;
}
