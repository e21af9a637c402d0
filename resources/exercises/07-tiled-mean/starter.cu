//@ expects gray32f
//@ launch mean(input, output, width, height) local 32 8
__global__ void mean(const float* in, float* out, int width,
                     int height) {
    // The group's 8 rows of 32 pixels, and 2 more all round.
    __shared__ float tile[12][36];
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    const int i = threadIdx.x;
    const int j = threadIdx.y;
    // Fill the tile together, wait, and average 25 of its cells.
}
