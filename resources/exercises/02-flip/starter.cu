// Flip. For now, this only copies the picture.
//@ align 16
//@ launch filter(input, output, width, height, pitch) local 32 8
__global__ void filter(const SAMPLE* src, SAMPLE* dst, int width,
                       int height, int pitch) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) {
        return;
    }
    const int from = y * pitch + x * CHANNELS;
    const int to = y * pitch + x * CHANNELS;
    for (int c = 0; c < CHANNELS; ++c) {
        dst[to + c] = src[from + c];
    }
}
