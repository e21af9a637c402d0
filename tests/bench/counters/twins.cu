// Kernels whose traces are checked against a GPU's counters. Gridlens traces this very file, and nvcc builds
// it for Nsight Compute. compare.py has the commands.
//@ expects gray32f 1024 1024
//@ launch copy_floats(input, output) over 1024 1016 local 32 8
//@ launch shifted(input, output) over 1024 1016 local 32 8
//@ launch every_other_lane(input, output) over 1024 1016 local 32 8
//@ launch rgb_bytes(input, output) over 1024 1016 local 32 8
//@ launch window_3x3(input, output) over 1024 1016 local 32 8
//@ launch transpose_naive(input, output) over 1024 1016 local 32 8
//@ launch transpose_tile(input, output) over 1024 1024 local 32 32
//@ launch transpose_padded(input, output) over 1024 1024 local 32 32
//@ launch shared_stride_4(input, output) over 1024 1016 local 32 8
//@ launch load_twice(input, output) over 1024 1016 local 32 8
#define SIDE 1024
#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)

__global__ void copy_floats(const float* in, float* out) {
    out[Y * SIDE + X] = in[Y * SIDE + X];
}

__global__ void shifted(const float* in, float* out) {
    out[Y * SIDE + X] = in[Y * SIDE + X + 1];
}

__global__ void every_other_lane(const float* in, float* out) {
    if (threadIdx.x % 2 == 0) {
        out[Y * SIDE + X / 2] = in[Y * SIDE + X];
    }
}

__global__ void rgb_bytes(const unsigned char* in, unsigned char* out) {
    const unsigned char* pixel = in + 3 * (Y * SIDE + X);
    out[Y * SIDE + X] = (pixel[0] + pixel[1] + pixel[2]) / 3;
}

__global__ void window_3x3(const float* in, float* out) {
    float sum = 0;
    for (int dy = 0; dy < 3; ++dy) {
        const float* row = in + (Y + dy) * SIDE + X;
        sum += row[0] + row[1] + row[2];
    }
    out[Y * SIDE + X] = sum / 9;
}

__global__ void transpose_naive(const float* in, float* out) {
    out[X * SIDE + Y] = in[Y * SIDE + X];
}

__global__ void transpose_tile(const float* in, float* out) {
    __shared__ float tile[32][32];
    tile[threadIdx.y][threadIdx.x] = in[Y * SIDE + X];
    __syncthreads();
    out[(blockIdx.x * 32 + threadIdx.y) * SIDE + blockIdx.y * 32 + threadIdx.x] =
        tile[threadIdx.x][threadIdx.y];
}

__global__ void transpose_padded(const float* in, float* out) {
    __shared__ float tile[32][33];
    tile[threadIdx.y][threadIdx.x] = in[Y * SIDE + X];
    __syncthreads();
    out[(blockIdx.x * 32 + threadIdx.y) * SIDE + blockIdx.y * 32 + threadIdx.x] =
        tile[threadIdx.x][threadIdx.y];
}

__global__ void shared_stride_4(const float* in, float* out) {
    __shared__ float spread[8][128];
    spread[threadIdx.y][4 * threadIdx.x] = in[Y * SIDE + X];
    __syncthreads();
    out[Y * SIDE + X] = spread[7 - threadIdx.y][4 * threadIdx.x];
}

// The compiler loads the value once, so here the model must differ.
__global__ void load_twice(const float* in, float* out) {
    out[Y * SIDE + X] = in[Y * SIDE + X] * in[Y * SIDE + X];
}

int main() {
    float* in = nullptr;
    float* out = nullptr;
    cudaMalloc(&in, SIDE * SIDE * sizeof(float));
    cudaMalloc(&out, SIDE * SIDE * sizeof(float));
    const dim3 grid(32, 127), block(32, 8), tiles(32, 32);
    copy_floats<<<grid, block>>>(in, out);
    shifted<<<grid, block>>>(in, out);
    every_other_lane<<<grid, block>>>(in, out);
    rgb_bytes<<<grid, block>>>(reinterpret_cast<unsigned char*>(in), reinterpret_cast<unsigned char*>(out));
    window_3x3<<<grid, block>>>(in, out);
    transpose_naive<<<grid, block>>>(in, out);
    transpose_tile<<<tiles, tiles>>>(in, out);
    transpose_padded<<<tiles, tiles>>>(in, out);
    shared_stride_4<<<grid, block>>>(in, out);
    load_twice<<<grid, block>>>(in, out);
    return cudaDeviceSynchronize();
}
