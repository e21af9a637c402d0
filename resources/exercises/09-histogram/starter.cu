//@ expects gray8
//@ output gray32f 256 1
//@ buffer bins uint 256
//@ launch count(input, bins, width * height) over width * height local 256
//@ launch to_float(bins, output) over 256 local 256
__global__ void count(const unsigned char* pixels, unsigned* bins,
                      int total) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    // Count pixel i, if there is one.
}

__global__ void to_float(const unsigned* bins, float* counts) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    counts[i] = bins[i];
}
