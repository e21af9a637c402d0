// Walks a column of an image from a row near by, with the top and the
// bottom row repeating. Offsets of 32 bits take a GPU fewer
// instructions and registers than pointers do.
#include "common/image.cl"

// The most rows that a walk goes up or down.
#define FARTHEST 80

// All count in the units that the column is read in, from the start of
// the row that the walk is around.
typedef struct {
    int own, highest, lowest, pitch;
} Column;

static inline Column column_around(int x, int y, int height,
                                   int pitch) {
    const Column column = {x, x - min(y, FARTHEST) * pitch,
                           x + min(height - 1 - y, FARTHEST) * pitch,
                           pitch};
    return column;
}

// `rows` is not negative.
static inline int above(Column column, int rows) {
    return max(column.own - rows * column.pitch, column.highest);
}

static inline int below(Column column, int rows) {
    return min(column.own + rows * column.pitch, column.lowest);
}

static inline int rows_away(Column column, int dy) {
    return clamp(column.own + dy * column.pitch, column.highest,
                 column.lowest);
}
