#include "sobel/length.cl"
#include "window/tile.cl"

#if IS_FLOAT
typedef float Sum;
#else
typedef int Sum;
#endif

// Each row's difference and weighted sum serve three filter windows.
static inline void apply(local const CELL* centre, int channel,
                         SAMPLE* results) {
    Sum rise[ROWS + 2], sum[ROWS + 2];
#pragma unroll
    for (int y = -1; y <= ROWS; ++y) {
        rise[y + 1] = TAP(1, y) - TAP(-1, y);
        sum[y + 1] = TAP(-1, y) + TAP(1, y) + 2 * TAP(0, y);
    }
#pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        const Sum across = rise[y] + rise[y + 2] + 2 * rise[y + 1],
                  down = sum[y + 2] - sum[y];
#if SAMPLE_BYTES == 1
        // One conversion to float in place of two, and the limit of 255
        // while it is still an integer.
        const float square =
            min(across * across + down * down, 255 * 255);
#ifdef NVIDIA_CAPABILITY
        const SAMPLE length = as_uint(native_sqrt(square) + 0x1p23f);
#else
        const SAMPLE length = as_uint(sqrt(square) + 0x1p23f);
#endif
#else
        const SAMPLE length = to_sample(length_of(across, down));
#endif
        results[y] = CHANNELS == 4 && channel == 3 ? TAP(0, y) : length;
    }
}
