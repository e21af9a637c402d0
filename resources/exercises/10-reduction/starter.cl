//@ expects gray32f
//@ output 1 1
//@ buffer sums float 64
//@ launch sum(input, sums, width * height) over 64 * 256 local 256
//@ launch sum(sums, output, 64) over 256 local 256
// Each work-group writes one sum. The second launch adds those up.
kernel void sum(global const float* values, global float* sums,
                int count) {
    local float part[256];
    const int i = get_local_id(0);
    part[i] = 0; // this work-item's share of the values belongs here
    // Add up `part`, so that part[0] holds the group's sum.
    if (i == 0) {
        sums[get_group_id(0)] = part[0];
    }
}
