// How often each value occurs. A work-group counts in local memory, and
// then adds its counts to everybody's. The result is a row of 256
// counts.
//@ expects gray8
//@ output gray32f 256 1
//@ buffer bins uint 256
//@ launch count(input, bins, width * height, local(256 * 4)) over width * height
//@ launch to_float(bins, output) over 256 local 64
kernel void count(global const uchar* pixels, global uint* bins,
                  int total, local uint* own) {
    const int first = get_local_id(0), items = get_local_size(0);
    for (int bin = first; bin < 256; bin += items) {
        own[bin] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_global_id(0) < total) {
        atomic_inc(&own[pixels[get_global_id(0)]]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = first; bin < 256; bin += items) {
        if (own[bin] > 0) {
            atomic_add(&bins[bin], own[bin]);
        }
    }
}

kernel void to_float(global const uint* bins, global float* result) {
    result[get_global_id(0)] = bins[get_global_id(0)];
}
