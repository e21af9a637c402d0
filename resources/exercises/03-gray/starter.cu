//@ expects rgb8
//@ output gray8
//@ launch gray(input, output, width, height) local 32 8
__global__ void gray(const unsigned char* rgb, unsigned char* out,
                     int width, int height) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) {
        return;
    }
    out[y * width + x] = 0; // the weighted sum belongs here
}
