//@ expects gray8
//@ output gray32f 256 1
//@ buffer bins uint 256
//@ launch count(input, bins, width * height) over ceil(width * height / 16) local 256
//@ launch to_float(bins, output) over 256 local 256
kernel void count(global const uchar* pixels, global uint* bins, int total) {
    local uint own[256];
    const int i = get_local_id(0);
    own[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE); // zeroed
    for (int k = get_global_id(0); k < total; k += get_global_size(0)) {
        atomic_inc(&own[pixels[k]]);
    }
    barrier(CLK_LOCAL_MEM_FENCE); // counted
    atomic_add(&bins[i], own[i]);
}

kernel void to_float(global const uint* bins, global float* counts) {
    const int i = get_global_id(0);
    counts[i] = bins[i];
}
