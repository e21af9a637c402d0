// Each pixel becomes the sum of its row up to it. One work-group walks
// along a row, 128 pixels at a time, and doubles the reach in each
// pass.
//@ expects gray8
//@ output gray32f
//@ launch scan(input, output, width) over 128 height local 128 1
kernel void scan(global const uchar* src, global float* dst,
                 int width) {
    local uint sums[128];
    const int i = get_local_id(0), row = get_global_id(1) * width;
    uint carried = 0;
    for (int start = 0; start < width; start += 128) {
        const int x = start + i;
        sums[i] = x < width ? src[row + x] : 0;
        for (int reach = 1; reach < 128; reach *= 2) {
            barrier(CLK_LOCAL_MEM_FENCE);
            const uint before = i >= reach ? sums[i - reach] : 0;
            barrier(CLK_LOCAL_MEM_FENCE);
            sums[i] += before;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (x < width) {
            dst[row + x] = carried + sums[i];
        }
        carried += sums[127];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
