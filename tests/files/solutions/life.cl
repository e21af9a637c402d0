// param generations 1 100 1
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height) over width ceil(height / 32) * 8 local 32 8
//@ end
kernel void life(global const uchar* now, global uchar* next, int width, int height) {
    const int x = get_global_id(0);
    const int top = get_group_id(1) * 32;
    local int tile[34][34];
    const int i = get_local_id(0), j = get_local_id(1);
    for (int n = j * 32 + i; n < 34 * 34; n += 256) {
        const int column = x - i - 1 + n % 34, row = top - 1 + n / 34;
        const bool inside = column >= 0 && column < width && row >= 0 && row < height;
        tile[n / 34][n % 34] = inside && now[row * width + column] > 127;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    int sums[6];
    for (int k = 0; k < 6; ++k) {
        sums[k] = tile[4 * j + k][i] + tile[4 * j + k][i + 1] + tile[4 * j + k][i + 2];
    }
    for (int k = 0; k < 4; ++k) {
        const int y = top + 4 * j + k, alive = tile[4 * j + k + 1][i + 1];
        const int around = -alive + sums[k] + sums[k + 1] + sums[k + 2];
        if (x < width && y < height) {
            next[y * width + x] = around == 3 || (alive && around == 2) ? 255 : 0;
        }
    }
}
