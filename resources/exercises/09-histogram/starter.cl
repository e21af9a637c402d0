//@ expects gray8
//@ output gray32f 256 1
//@ buffer bins uint 256
//@ launch count(input, bins, width * height) over width * height local 256
//@ launch to_float(bins, output) over 256 local 256
kernel void count(global const uchar* pixels, global uint* bins,
                  int total) {
    const int i = get_global_id(0);
    // Count pixel i, if there is one.
}

kernel void to_float(global const uint* bins, global float* counts) {
    const int i = get_global_id(0);
    counts[i] = bins[i];
}
