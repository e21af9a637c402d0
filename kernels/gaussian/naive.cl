// One pixel per work-item, which reads its whole filter window:
// (2 × radius + 1)² pixels.
#include "gaussian/weights.cl"

kernel void gaussian_naive(global const SAMPLE* src, global SAMPLE* dst,
                           Shape shape, constant float* weights,
                           int radius) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    float sum[CHANNELS] = {0};
    for (int dy = -radius; dy <= radius; ++dy) {
        // Each row is summed apart: in one long float sum, the
        // Gaussian's faint rim would be rounded away.
        float row[CHANNELS] = {0};
        for (int dx = -radius; dx <= radius; ++dx) {
            global const SAMPLE* pixel =
                src + nearest(shape, x + dx, y + dy, z);
            for (int c = 0; c < CHANNELS; ++c) {
                row[c] += weights[PEAK + dx] *
                          term(pixel[c], pixel[CHANNELS - 1], c);
            }
        }
        for (int c = 0; c < CHANNELS; ++c) {
            sum[c] += weights[PEAK + dy] * row[c];
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const size_t i = at(shape, x, y, z) + c;
        const float blurred = finish(sum[c], sum[CHANNELS - 1], c);
        dst[i] = to_sample(
            SHARPENS ? sharpen(blurred, src[i], c, weights) : blurred);
    }
}
