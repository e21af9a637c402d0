// Pixel access for every kernel. The host defines SAMPLE, SAMPLE_BYTES,
// IS_FLOAT and CHANNELS.

// Builds a name such as float4 from macros.
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

// The pitch counts the samples from one row to the next. The slices of
// a stack follow each other.
typedef struct {
    int width, height, depth, pitch;
} Shape;

// A launch is rounded up to whole work-groups, so some work-items fall
// outside the image.
static inline bool outside(Shape shape, int x, int y, int z) {
    return x >= shape.width || y >= shape.height || z >= shape.depth;
}

// The index of a pixel's first sample. An int would overflow above 2
// GiB.
static inline size_t at(Shape shape, int x, int y, int z) {
    return ((size_t)z * shape.height + y) * shape.pitch + x * CHANNELS;
}

// Like at(), but beyond an edge the edge pixel repeats.
static inline size_t nearest(Shape shape, int x, int y, int z) {
    return at(shape, clamp(x, 0, shape.width - 1),
              clamp(y, 0, shape.height - 1), z);
}
