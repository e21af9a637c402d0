//@ output 1 1
//@ buffer rows float height
//@ launch runs(input, rows, width) over height local 1
//@ launch runs(rows, output, height) over 1 local 1
kernel void runs(global const float* values, global float* sums,
                 int length) {
    float sum = 0;
    for (int i = 0; i < length; ++i) {
        sum += values[get_global_id(0) * length + i];
    }
    sums[get_global_id(0)] = sum;
}
