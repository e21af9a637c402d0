//@ expects gray8
//@ input other
//@ launch add(input, other, output, width * height) over width * height local 256
__global__ void add(const unsigned char* a, const unsigned char* b,
                    unsigned char* sum, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    // Write sum[i], if there is such a pixel.
}
