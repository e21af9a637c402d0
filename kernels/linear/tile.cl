#include "window/tile.cl"

// The mean of 3 × 3 integers. For sums of 8-bit samples, a product with
// 7282 / 65536 is as good as a division by 9.
static inline void apply(local const CELL* centre, int channel,
                         SAMPLE* results) {
    uint across[ROWS + 2];
#pragma unroll
    for (int y = -1; y <= ROWS; ++y) {
        across[y + 1] = TAP(-1, y) + TAP(0, y) + TAP(1, y);
    }
#pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        const uint sum = across[y] + across[y + 1] + across[y + 2] + 4;
        results[y] = SAMPLE_BYTES == 2 ? sum / 9
                     : FOR_CPU         ? (ushort)sum / 9
                                       : sum * 7282 >> 16;
    }
}
