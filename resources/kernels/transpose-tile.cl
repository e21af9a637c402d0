// Transpose through a tile, so that loads and stores both run along
// rows. Trace it: the tile has a bank conflict, which [16][17] would
// lessen.
//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width height local 16 16
//@ check transpose
kernel void transpose(global const float* in, global float* out, int w,
                      int h) {
    local float tile[16][16];
    const int i = get_local_id(0), j = get_local_id(1);
    const int x = get_group_id(0) * 16, y = get_group_id(1) * 16;
    if (x + i < w && y + j < h) {
        tile[j][i] = in[(y + j) * w + x + i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (y + i < h && x + j < w) {
        out[(x + j) * h + y + i] = tile[i][j];
    }
}
