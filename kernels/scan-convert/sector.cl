// Where a pixel lies among the scan's lines, rows and slices, to about
// a millionth of a sample. A float cannot hold 2000.000001, and a
// device need not have doubles. So a float only picks the nearest line,
// whose direction the host gives in twice the precision, and a second
// float measures from there.

// A value as the sum of a float (x) and what that float misses (y).
typedef float2 Precise;

typedef struct {
    Precise sine, cosine;
} Direction;

// An angle or a radius times `factor`, plus `offset`, is a sample
// index. The input holds `count` samples from `first` on.
typedef struct {
    float factor, offset;
    int first, count;
} Axis;

typedef struct {
    int x, y, z; // of the result's first pixel, from the apex
    int is_volume;
    float snap; // a place this close to a sample is on it
    Axis lines, rows, slices;
} Sector;

// A place `share` of the way from the sample `index` to the next.
typedef struct {
    int index;
    float share;
} Place;

static inline Precise exactly(int whole) {
    return (Precise)((float)whole, 0.0f);
}

// The length of (x, y, z): a float's root, and one step of Newton's
// method.
static inline Precise precise_length(long x, long y, long z) {
    const long square = x * x + y * y + z * z;
    const float rounded = (float)square, root = sqrt(rounded);
    const float missed =
        fma(-root, root, rounded) + (float)(square - (long)rounded);
    return (Precise)(root, square > 0 ? missed / (2 * root) : 0.0f);
}

// a·b − c·d where the two nearly cancel. The second fma recovers what
// rounding c·d lost.
static inline float cross_product(Precise a, Precise b, Precise c,
                                  Precise d) {
    const float product = c.x * d.x;
    return fma(a.x, b.x, -product) +
           (fma(-c.x, d.x, product) +
            (a.x * b.y + a.y * b.x - c.x * d.y - c.y * d.x));
}

static inline int nearest_sample(Axis axis, float measure) {
    return clamp((int)rint(measure * axis.factor + axis.offset) -
                     axis.first,
                 0, axis.count - 1);
}

static inline Place place_beside(int sample, float distance,
                                 float snap) {
    // Far outside, only the side matters, and the distance must fit an
    // int.
    const float snapped = fabs(distance) < snap
                              ? 0.0f
                              : clamp(distance, -2.0f, 2.0f),
                whole = floor(snapped);
    const Place place = {sample + (int)whole, snapped - whole};
    return place;
}

// The place, among lines that fan out from the apex, of the point that
// lies `down` below the apex and `aside` of it.
static inline Place place_in_fan(Axis axis,
                                 global const Direction* directions,
                                 Precise aside, Precise down,
                                 float snap) {
    if (aside.x == 0) {
        down = exactly(1); // the apex has no direction, and counts as
                           // straight down
    }
    const int line = nearest_sample(axis, atan2(aside.x, down.x));
    const Precise sine = directions[line].sine,
                  cosine = directions[line].cosine;
    const float turn = atan2(cross_product(aside, cosine, down, sine),
                             aside.x * sine.x + down.x * cosine.x);
    return place_beside(line, turn * axis.factor, snap);
}

// find_line, find_row and find_slice place a `pixel` of the result.
static inline Place
find_line(Sector sector, global const Direction* lines, int3 pixel) {
    const Precise down =
        precise_length(0, sector.y + pixel.y,
                       sector.is_volume ? sector.z + pixel.z : 0);
    return place_in_fan(sector.lines, lines,
                        exactly(sector.x + pixel.x), down, sector.snap);
}

static inline Place find_row(Sector sector, global const Precise* radii,
                             int3 pixel) {
    const Precise radius =
        precise_length(sector.x + pixel.x, sector.y + pixel.y,
                       sector.is_volume ? sector.z + pixel.z : 0);
    const int row = nearest_sample(sector.rows, radius.x);
    const Precise beyond = radius - radii[row];
    return place_beside(row, (beyond.x + beyond.y) * sector.rows.factor,
                        sector.snap);
}

static inline Place
find_slice(Sector sector, global const Direction* slices, int3 pixel) {
    if (!sector.is_volume) {
        return place_beside(sector.z + pixel.z - sector.slices.first, 0,
                            sector.snap);
    }
    return place_in_fan(sector.slices, slices,
                        exactly(sector.z + pixel.z),
                        exactly(sector.y + pixel.y), sector.snap);
}

static inline bool within(Place place, int count) {
    return place.index >= 0 && place.index + (place.share > 0) < count;
}
