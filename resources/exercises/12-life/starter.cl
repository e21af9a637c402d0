// param generations 1 100 1
//@ expects gray8
//@ repeat generations input output
//@ launch life(input, output, width, height) local 32 8
//@ end
kernel void life(global const uchar* now, global uchar* next, int width,
                 int height) {
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    // Count the neighbours of (x, y) in `now`, and write `next`.
}
