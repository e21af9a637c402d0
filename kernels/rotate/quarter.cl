// A quarter turn is transpose's kernel, with the rows of the input
// (clockwise) or of the result counted from the bottom.
#include "common/chunks.cl"

#define UPWARDS_from CLOCKWISE
#define UPWARDS_to (!CLOCKWISE)
#define row_start(shape, y, z)                                         \
    row_start(shape, UPWARDS_##shape ? shape.height - 1 - (y) : (y), z)
