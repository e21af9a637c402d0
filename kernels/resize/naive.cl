// One pixel per work-item: the weighted mean of the input pixels that
// its filter covers, with each weight computed where it is needed.
#include "common/rounding.cl"
#include "resize/filters.cl"

kernel void resize_naive(global const SAMPLE* src, global SAMPLE* dst,
                         Shape from, Shape to, Scale across,
                         Scale down) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    const int2 columns = taps_of(across, x), rows = taps_of(down, y);
    float sum[CHANNELS] = {0}, total = 0;
    for (int j = rows.x; j <= rows.y; ++j) {
        float row[CHANNELS] = {0}, row_total = 0;
        for (int i = columns.x; i <= columns.y; ++i) {
            const float weight =
                weight_of(across, i, x) * weight_of(down, j, y);
            global const SAMPLE* pixel = src + nearest(from, i, j, z);
            for (int c = 0; c < CHANNELS && weight != 0; ++c) {
                row[c] += weight * pixel[c] *
                          (WEIGHTED && c < 3 ? pixel[CHANNELS - 1] : 1);
            }
            row_total += weight;
        }
        for (int c = 0; c < CHANNELS; ++c) {
            sum[c] += row[c];
        }
        total += row_total;
    }
    for (int c = 0; c < CHANNELS; ++c) {
        const float divisor =
            WEIGHTED && c < 3 ? sum[CHANNELS - 1] : total;
        dst[at(to, x, y, z) + c] =
            to_sample(divisor <= 0 ? 0 : sum[c] / divisor);
    }
}
