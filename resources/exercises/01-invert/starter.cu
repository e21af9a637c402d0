// Invert. This runs once for each thread.
//@ align 16
//@ launch filter(input, output, width, height, pitch) local 32 8
__global__ void filter(const SAMPLE* src, SAMPLE* dst, int width,
                       int height, int pitch) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    // Leave if (x, y) lies outside. Then write each channel.
}
