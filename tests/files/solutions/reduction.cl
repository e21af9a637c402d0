//@ expects gray32f
//@ output 1 1
//@ buffer sums float 64
//@ launch sum(input, sums, width * height) over 64 * 256 local 256
//@ launch sum(sums, output, 64) over 256 local 256
// Each work-group writes one sum. The second launch adds those up.
kernel void sum(global const float* values, global float* sums, int count) {
    local float part[256];
    const int i = get_local_id(0);
    float own = 0;
    for (int k = get_global_id(0); k < count; k += get_global_size(0)) {
        own += values[k];
    }
    part[i] = own;
    for (int stride = 128; stride > 0; stride /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i < stride) {
            part[i] += part[i + stride];
        }
    }
    if (i == 0) {
        sums[get_group_id(0)] = part[0];
    }
}
