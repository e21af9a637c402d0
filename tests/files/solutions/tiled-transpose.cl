//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width ceil(height / 32) * 8 local 32 8
kernel void transpose(global const float* in, global float* out, int width, int height) {
    local float tile[32][33];
    const int i = get_local_id(0);
    const int left = get_group_id(0) * 32, top = get_group_id(1) * 32;
    for (int j = get_local_id(1); j < 32; j += 8) {
        if (left + i < width && top + j < height) {
            tile[j][i] = in[(top + j) * width + left + i];
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = get_local_id(1); j < 32; j += 8) {
        if (top + i < height && left + j < width) {
            out[(left + j) * height + top + i] = tile[i][j];
        }
    }
}
