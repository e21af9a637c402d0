// A work-group of 32 × 8 moves a square of 32 × 32 pixels.
//@ expects gray32f
//@ output height width
//@ launch transpose(input, output, width, height) over width ceil(height / 32) * 8 local 32 8
kernel void transpose(global const float* in, global float* out,
                      int width, int height) {
    local float tile[32][32];
    const int i = get_local_id(0);
    const int left = get_group_id(0) * 32;
    const int top = get_group_id(1) * 32;
    for (int j = get_local_id(1); j < 32; j += 8) {
        // Fill row j of the tile.
    }
    for (int j = get_local_id(1); j < 32; j += 8) {
        // Write row j of the turned square.
    }
}
