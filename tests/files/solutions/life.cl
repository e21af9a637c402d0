// param generations 1 100 1
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height) local 32 8
//@ end
kernel void life(global const uchar* now, global uchar* next,
                 int width, int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    local int tile[10][34];
    const int i = get_local_id(0), j = get_local_id(1);
    for (int n = j * 32 + i; n < 10 * 34; n += 256) {
        const int column = x - i - 1 + n % 34, row = y - j - 1 + n / 34;
        const bool inside = column >= 0 && column < width && row >= 0 && row < height;
        tile[n / 34][n % 34] = inside && now[row * width + column] > 127;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x >= width || y >= height) {
        return;
    }
    const int alive = tile[j + 1][i + 1];
    int around = -alive;
    for (int n = 0; n < 9; ++n) {
        around += tile[j + n / 3][i + n % 3];
    }
    next[y * width + x] = around == 3 || (alive && around == 2) ? 255 : 0;
}
