// Unlike naive, each work-item makes a stretch of a row. The kernel is
// built for the matrix's RADIUS_X and RADIUS_Y, which leaves one plain
// loop that a CPU's compiler turns into vector instructions.
#include "convolve/sum.cl"

#define REACH (RADIUS_X * CHANNELS)

// Makes sample `i` of a row. `lines` are where its filter window's rows
// start. Only a sample `near_edge` pays for clamping to the row.
static inline SAMPLE make_sample(global const SAMPLE* src,
                                 const size_t* lines, long i,
                                 bool near_edge, Shape shape,
                                 Matrix matrix,
                                 constant Weight* weights) {
    Sum sum = 0;
#pragma unroll
    for (int dy = 0; dy <= 2 * RADIUS_Y; ++dy) {
#pragma unroll
        for (int dx = -RADIUS_X; dx <= RADIUS_X; ++dx) {
            const int x = (int)i / CHANNELS;
            const long step =
                near_edge ? clamp(x + dx, 0, shape.width - 1) - x : dx;
            sum = add_term(
                sum, weights[dy * (2 * RADIUS_X + 1) + dx + RADIUS_X],
                src[lines[dy] + i + step * CHANNELS]);
        }
    }
    const SAMPLE centre = src[lines[RADIUS_Y] + i],
                 result = to_sample(finish(sum, matrix));
    return is_alpha(i) ? centre : result;
}

kernel void convolve_rows(global const SAMPLE* restrict src,
                          global SAMPLE* restrict dst, Shape shape,
                          Matrix matrix,
                          constant Weight* restrict weights) {
    const int left = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, left, y, z)) {
        return;
    }
    size_t lines[2 * RADIUS_Y + 1];
#pragma unroll
    for (int dy = 0; dy <= 2 * RADIUS_Y; ++dy) {
        lines[dy] = nearest(shape, 0, y + dy - RADIUS_Y, z);
    }
    global SAMPLE* to = dst + lines[RADIUS_Y];
    const int first = left * CHANNELS,
              last = min(left + STRETCH, shape.width) * CHANNELS;
    const int inner_first = min(max(first, REACH), last);
    const int inner_last =
        clamp(shape.width * CHANNELS - REACH, inner_first, last);

    for (long i = inner_first; i < inner_last; ++i) {
        to[i] =
            make_sample(src, lines, i, false, shape, matrix, weights);
    }
    for (int i = first == inner_first ? inner_last : first; i < last;) {
        to[i] =
            make_sample(src, lines, i, true, shape, matrix, weights);
        i = i + 1 == inner_first ? inner_last : i + 1;
    }
}
