// One pixel per work-item.
kernel void KERNEL_NAME(global const SAMPLE* src, global RESULT* dst,
#if HAS_SECOND
                        global const SAMPLE* second,
#endif
                        Shape from, Shape to, Parameters parameters) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, x, y, z)) {
        return;
    }
    float pixel[CHANNELS], other[CHANNELS];
    for (int c = 0; c < CHANNELS; ++c) {
        pixel[c] = src[at(from, x, y, z) + c];
#if HAS_SECOND
        other[c] = second[at(from, x, y, z) + c];
#endif
    }
    for (int c = 0; c < RESULT_CHANNELS; ++c) {
        dst[result_at(to, x, y, z) + c] =
            to_result(apply(pixel, other, c, parameters));
    }
}
