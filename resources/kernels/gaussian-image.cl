// A 5 × 5 Gaussian through the texture unit, whose sampler repeats the
// edge pixel. It takes any format, since an image object gives floats.
//@ buffer weights float = 1/16 4/16 6/16 4/16 1/16
//@ launch blur(input, output, sampler(nearest, clamp), weights)
kernel void blur(read_only image2d_t src, write_only image2d_t dst,
                 sampler_t sampler, constant float* weights) {
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(dst))) {
        return;
    }
    float4 sum = 0;
    for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
            const int2 from = at + (int2)(i - 2, j - 2);
            sum += weights[j] * weights[i] *
                   read_imagef(src, sampler, from);
        }
    }
    write_imagef(dst, at, sum);
}
