// A block of 32 × 8 moves a square of 32 × 32 pixels.
//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width ceil(height / 32) * 8 local 32 8
__global__ void transpose(const float* in, float* out, int width,
                          int height) {
    __shared__ float tile[32][32];
    const int i = threadIdx.x;
    const int left = blockIdx.x * 32;
    const int top = blockIdx.y * 32;
    for (int j = threadIdx.y; j < 32; j += 8) {
        // Fill row j of the tile.
    }
    for (int j = threadIdx.y; j < 32; j += 8) {
        // Write row j of the turned square.
    }
}
