// What a generated selection network works on. A Lane is one key, or on
// a GPU a pair of integer samples that one instruction compares.
#include "common/pairs.cl"
#include "window/tile.cl"

#if IS_FLOAT || FOR_CPU
typedef KEY Lane;
#define LANE(dx, dy) TAP(dx, dy)
#define lesser(a, b) ((a) < (b) ? (a) : (b))
#define greater(a, b) ((a) < (b) ? (b) : (a))
#else
typedef uint Lane;
// Of 8-bit samples, a pair is a word's even ones, or with `odd` its odd
// ones.
#define LANE(dx, dy)                                                   \
    pair_at((local const uint*)(centre + (dy) * PITCH),                \
            (dx) * PIXEL_BYTES - (SAMPLE_BYTES == 1), odd)
#define lesser lesser_keys
#define greater greater_keys

static inline uint pair_at(local const uint* words, int byte, int odd) {
    return splice(words[byte >> 2], words[(byte >> 2) + 1],
                  (byte & 3) + odd);
}
#endif
