// param generations 1 100 1
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height) local 32 8
//@ end
kernel void life(global const uchar* now, global uchar* next, int width,
                 int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    const bool alive = now[y * width + x] > 127;
    int around = alive ? -1 : 0;
    for (int j = max(y - 1, 0); j <= min(y + 1, height - 1); ++j) {
        for (int i = max(x - 1, 0); i <= min(x + 1, width - 1); ++i) {
            around += now[j * width + i] > 127;
        }
    }
    next[y * width + x] =
        around == 3 || (alive && around == 2) ? 255 : 0;
}
