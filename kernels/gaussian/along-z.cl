// The first launch for sigma_z: one pixel per work-item, summed along
// the stack's z axis into floats. STORED is the input's sample type.
// With PREMULTIPLIES, alpha weighs the colour until from-floats.
#include "common/image.cl"

// The planes of z are `stride` slices apart. The input starts with
// slice `first` of the whole stack.
kernel void gaussian_along_z(global const STORED* src,
                             global float* dst, Shape from, Shape to,
                             constant float* z_weights, int radius,
                             int planes, int stride, int first) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    const int plane = (first + z) / stride % planes;
    float sum[CHANNELS] = {0};
    for (int dz = -radius; dz <= radius; ++dz) {
        const int slice =
            z + (clamp(plane + dz, 0, planes - 1) - plane) * stride;
        global const STORED* pixel =
            src + at(from, x, y, clamp(slice, 0, from.depth - 1));
        for (int c = 0; c < CHANNELS; ++c) {
            const float alpha =
                PREMULTIPLIES && c < 3 ? pixel[CHANNELS - 1] : 1;
            sum[c] += z_weights[radius + dz] * (pixel[c] * alpha);
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(to, x, y, z) + c] = sum[c];
    }
}
