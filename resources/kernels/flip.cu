// A mirror in CUDA C, on a line of blocks. Each row has whole blocks,
// and starts on a multiple of 4 bytes, as in a BMP file.
//@ expects rgb8
//@ align 4
//@ launch flip(output, input, width, pitch) over ceil(width / local_x) * local_x * height
//@ check flip-h
__global__ void flip(unsigned char* dst, const unsigned char* src,
                     unsigned width, unsigned rowBytes) {
    const unsigned blocksPerRow = (width + blockDim.x - 1) / blockDim.x;
    const unsigned row = blockIdx.x / blocksPerRow;
    const unsigned x =
        blockIdx.x % blocksPerRow * blockDim.x + threadIdx.x;
    if (x >= width) {
        return;
    }
    const unsigned char* from = src + row * rowBytes + 3 * x;
    unsigned char* to = dst + row * rowBytes + 3 * (width - 1 - x);
    for (int c = 0; c < 3; ++c) {
        to[c] = from[c];
    }
}
