//@ expects gray32f
//@ output 1 1
//@ buffer sums float 64
//@ launch sum(input, sums, width * height) over 64 * 256 local 256
//@ launch sum(sums, output, 64) over 256 local 256
// Each block writes one sum. The second launch adds those up.
__global__ void sum(const float* values, float* sums, int count) {
    __shared__ float part[256];
    const int i = threadIdx.x;
    part[i] = 0; // this thread's share of the values belongs here
    // Add up `part`, so that part[0] holds the group's sum.
    if (i == 0) {
        sums[blockIdx.x] = part[0];
    }
}
