// The input times the image `b`, as matrices. A work-group loads a tile
// of each into local memory, and so reads each value 16 times less
// often.
//@ expects gray32f
//@ input b
//@ output b.width height
//@ launch product(input, b, output, height, width, b.width) local 16 16
#define TILE 16

kernel void product(global const float* a, global const float* b,
                    global float* c, int rows, int inner, int columns) {
    local float a_tile[TILE][TILE], b_tile[TILE][TILE];
    const int i = get_local_id(0), j = get_local_id(1);
    const int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int start = 0; start < inner; start += TILE) {
        const bool in_a = y < rows && start + i < inner;
        const bool in_b = x < columns && start + j < inner;
        a_tile[j][i] = in_a ? a[y * inner + start + i] : 0;
        b_tile[j][i] = in_b ? b[(start + j) * columns + x] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; ++k) {
            sum += a_tile[j][k] * b_tile[k][i];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (x < columns && y < rows) {
        c[y * columns + x] = sum;
    }
}
