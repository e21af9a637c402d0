// The buffer between vector-down and vector-across: for each pixel, the
// sum of its filter window's middle column. The host defines
// COLUMN_SUM, the narrowest type that holds one.
#include "common/runs.cl"
#include "linear/mean.cl"

#define COLUMN_LANES (CHANNELS == 1 ? 1 : 4)

typedef struct __attribute__((
    aligned(COLUMN_LANES * sizeof(COLUMN_SUM)))) {
    COLUMN_SUM channel[COLUMN_LANES];
} Column;

// A row holds the first pixel of each of its runs, then the second of
// each, and so on. Work-items that each walk along a run then read side
// by side.
static inline uint column_index(int runs, uint x) {
    return x % RUN * runs + x / RUN;
}

static inline size_t column_row(Shape shape, int runs, int y, int z) {
    return ((size_t)z * shape.height + y) * runs * RUN;
}
