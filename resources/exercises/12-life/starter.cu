// param generations 1 100 1
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height) local 32 8
//@ end
__global__ void life(const unsigned char* now, unsigned char* next,
                     int width, int height) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    // Count the neighbours of (x, y) in `now`, and write `next`.
}
