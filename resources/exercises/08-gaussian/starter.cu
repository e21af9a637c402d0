// param sigma 0.5 4 2
//@ expects gray32f
//@ buffer between float width * height
//@ launch blur(input, between, width, height, sigma, 1, 0) local 32 8
//@ launch blur(between, output, width, height, sigma, 0, 1) local 32 8
// One pass. (dx, dy) leads from a pixel to the next one of the sum.
__global__ void blur(const float* in, float* out, int width, int height,
                     float sigma, int dx, int dy) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) {
        return;
    }
    const int radius = ceilf(3 * sigma);
    out[y * width + x] = in[y * width + x]; // no blur yet
}
