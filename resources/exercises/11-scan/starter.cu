//@ expects gray32f
//@ launch scan(input, output, width) over 64 height local 64 1
// A block takes one row, 64 pixels at a time.
__global__ void scan(const float* in, float* out, int width) {
    __shared__ float part[64];
    const int i = threadIdx.x;
    const int row = blockIdx.y * width;
    float before = 0; // the sum of the row's earlier pieces
    for (int left = 0; left < width; left += 64) {
        // Load a piece, scan it, and write it with `before` added.
    }
}
