//@ expects gray8
//@ input other
//@ launch add(input, other, output, width * height) over width * height local 256
kernel void add(global const uchar* a, global const uchar* b, global uchar* sum, int count) {
    const int i = get_global_id(0);
    if (i < count) {
        sum[i] = min(a[i] + b[i], 255);
    }
}
