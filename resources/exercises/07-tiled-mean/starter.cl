//@ expects gray32f
//@ launch mean(input, output, width, height) local 32 8
kernel void mean(global const float* in, global float* out, int width,
                 int height) {
    // The group's 8 rows of 32 pixels, and 2 more all round.
    local float tile[12][36];
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    const int i = get_local_id(0);
    const int j = get_local_id(1);
    // Fill the tile together, wait, and average 25 of its cells.
}
