//@ expects gray32f
//@ launch mean(input, output, width, height) local 32 8
kernel void mean(global const float* in, global float* out, int width, int height) {
    // The group's 8 rows of 32 pixels, and 2 more all round.
    local float tile[12][36];
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    const int i = get_local_id(0);
    const int j = get_local_id(1);
    for (int n = j * 32 + i; n < 12 * 36; n += 256) {
        const int column = clamp(x - i - 2 + n % 36, 0, width - 1);
        const int row = clamp(y - j - 2 + n / 36, 0, height - 1);
        tile[n / 36][n % 36] = in[row * width + column];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = 0;
    for (int dy = 0; dy < 5; ++dy) {
        for (int dx = 0; dx < 5; ++dx) {
            sum += tile[j + dy][i + dx];
        }
    }
    if (x < width && y < height) {
        out[y * width + x] = sum / 25;
    }
}
