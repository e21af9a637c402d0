// As naive, but in one buffer: each pixel depends on itself alone, so
// no work-item disturbs another. It needs half the memory, and writes
// to cache lines that it has just read.
kernel void KERNEL_NAME(global SAMPLE* image, Shape shape,
                        Parameters parameters) {
    const int x = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(shape, x, y, z)) {
        return;
    }
    float pixel[CHANNELS];
    for (int c = 0; c < CHANNELS; ++c) {
        pixel[c] = image[at(shape, x, y, z) + c];
    }
    for (int c = 0; c < CHANNELS; ++c) {
        image[at(shape, x, y, z) + c] =
            to_result(apply(pixel, pixel, c, parameters));
    }
}
