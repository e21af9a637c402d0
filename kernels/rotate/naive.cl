// One pixel per work-item: a bilinear mean of the four input pixels
// around its place. Those outside the input count as 0.
#include "rotate/turn.cl"

kernel void rotate_naive(global const SAMPLE* src, global SAMPLE* dst,
                         Shape from, Shape to, Turn turn) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    const long2 place = place_of(turn, x, y);
    const float right = fraction_of(place.x),
                below = fraction_of(place.y);
    float sums[CHANNELS] = {0};
    for (int corner = 0; corner < 4; ++corner) {
        const int i = whole_of(place.x) + corner % 2,
                  j = whole_of(place.y) + corner / 2;
        if (i >= 0 && j >= 0 && !outside(from, i, j, z)) {
            global const SAMPLE* pixel = src + at(from, i, j, z);
            const float weight = (corner % 2 ? right : 1 - right) *
                                 (corner / 2 ? below : 1 - below);
            for (int c = 0; c < CHANNELS; ++c) {
                sums[c] +=
                    weight * pixel[c] *
                    (CHANNELS == 4 && c < 3 ? pixel[CHANNELS - 1] : 1);
            }
        }
    }
    for (int c = 0; c < CHANNELS; ++c) {
        dst[at(to, x, y, z) + c] = to_sample(finish(sums, c));
    }
}
