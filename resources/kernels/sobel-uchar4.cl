// Sobel's edges, with a whole pixel in each load and store.
//@ expects rgba8
//@ launch sobel(input, output, (width, height))
float4 pixel(global const uchar4* image, int2 at, int2 size) {
    at = clamp(at, (int2)(0), size - 1);
    return convert_float4(image[at.y * size.x + at.x]);
}

kernel void sobel(global const uchar4* src, global uchar4* dst,
                  int2 size) {
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= size)) {
        return;
    }
    float4 across = 0, down = 0;
    for (int k = -1; k <= 1; ++k) {
        const float weight = k == 0 ? 2 : 1;
        across += weight * pixel(src, at + (int2)(1, k), size);
        across -= weight * pixel(src, at + (int2)(-1, k), size);
        down += weight * pixel(src, at + (int2)(k, 1), size);
        down -= weight * pixel(src, at + (int2)(k, -1), size);
    }
    const float4 edge = sqrt(across * across + down * down);
    const uchar3 colour = convert_uchar3_sat_rte(edge.xyz);
    dst[at.y * size.x + at.x] = (uchar4)(colour, 255);
}
