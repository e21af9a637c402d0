// Conway's Life, on a picture whose edges join. A bright pixel is
// alive.
// param generations 1 1000 20
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height)
//@ end
kernel void life(global const uchar* now, global uchar* next, int width,
                 int height) {
    const int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    int around = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        const int row = (y + dy + height) % height * width;
        for (int dx = -1; dx <= 1; ++dx) {
            around += now[row + (x + dx + width) % width] > 127;
        }
    }
    const bool alive = now[y * width + x] > 127; // counted above too
    next[y * width + x] =
        around == 3 || (alive && around == 4) ? 255 : 0;
}
