// The last launch for sigma_z: one pixel per work-item, from blurred
// floats back to the STORED type, so that the result is rounded once.
#include "common/rounding.cl"

kernel void gaussian_from_floats(global const float* src,
                                 global STORED* dst, Shape from,
                                 Shape to) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    global const float* pixel = src + at(from, x, y, z);
    for (int c = 0; c < CHANNELS; ++c) {
        const float alpha =
            PREMULTIPLIES && c < 3 ? pixel[CHANNELS - 1] : 1;
        const float value = alpha == 0 ? 0 : pixel[c] / alpha;
        dst[at(to, x, y, z) + c] =
            sizeof(STORED) == 4
                ? value
                : as_stored(value, sizeof(STORED) == 1 ? 255 : 65535);
    }
}
