//@ expects gray32f
//@ launch scan(input, output, width) over 64 height local 64 1
// A work-group takes one row, 64 pixels at a time.
kernel void scan(global const float* in, global float* out, int width) {
    local float part[64];
    const int i = get_local_id(0);
    const int row = get_group_id(1) * width;
    float before = 0; // the sum of the row's earlier pieces
    for (int left = 0; left < width; left += 64) {
        // Load a piece, scan it, and write it with `before` added.
    }
}
