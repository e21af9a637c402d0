//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width height local 32 8
__global__ void transpose(const float* in, float* out, int width,
                          int height) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    // (x, y) is a place in the input. Move its pixel.
}
