// Unlike naive, each work-item makes a stretch of a row in a plain
// loop, which a CPU's compiler turns into vector instructions.
kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global RESULT* restrict dst,
#if HAS_SECOND
                        global const SAMPLE* restrict second,
#endif
                        Shape from, Shape to, Parameters parameters) {
    const int left = get_global_id(0) * STRETCH, y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, left, y, z)) {
        return;
    }
    const size_t first = at(from, left, y, z);
    global RESULT* results = dst + result_at(to, left, y, z);
    const long count = min(STRETCH, to.width - left);
    for (long x = 0; x < count; ++x) {
        float pixel[CHANNELS], other[CHANNELS];
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            pixel[c] = (src + first)[x * CHANNELS + c];
#if HAS_SECOND
            other[c] = (second + first)[x * CHANNELS + c];
#endif
        }
#pragma unroll
        for (int c = 0; c < RESULT_CHANNELS; ++c) {
            results[x * RESULT_CHANNELS + c] =
                to_result(apply(pixel, other, c, parameters));
        }
    }
}
