// One pixel per work-item. A neighbour weighs less the farther away it
// is, and the more its colour differs. `place` and `colour` are the
// negative factors of those squared distances.
#include "common/rounding.cl"

kernel void bilateral_naive(global const SAMPLE* src,
                            global SAMPLE* dst, Shape shape, int radius,
                            float place, float colour) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    global const SAMPLE* own = src + at(shape, x, y, z);
    float sum[4] = {0}, total = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            global const SAMPLE* other =
                src + nearest(shape, x + dx, y + dy, z);
            float apart = 0;
            for (int c = 0; c < min(CHANNELS, 3); ++c) {
                apart +=
                    (float)(other[c] - own[c]) * (other[c] - own[c]);
            }
            const float weight =
                exp2(place * (dx * dx + dy * dy) + colour * apart);
            const float share =
                CHANNELS == 4 ? weight * other[CHANNELS - 1] : weight;
            for (int c = 0; c < min(CHANNELS, 3); ++c) {
                sum[c] += share * other[c];
            }
            sum[3] += share;
            total += weight;
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const float divisor = c == 3 ? total : sum[3];
        dst[at(shape, x, y, z) + c] =
            to_sample(divisor == 0 ? 0 : sum[c] / divisor);
    }
}
