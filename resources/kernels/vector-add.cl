// Vector add: the first kernel of most courses. The step's key `b`
// names the second image, which must be as large as the input.
//@ expects gray32f
//@ input b
//@ launch vector_add(input, b, output, width * height) over width * height
//@ check add:image=b
kernel void vector_add(global const float* a, global const float* b,
                       global float* sum, int count) {
    const int i = get_global_id(0);
    if (i < count) {
        sum[i] = a[i] + b[i];
    }
}
