// Unlike naive, this takes the extreme down the columns and then across
// them, in loops along the rows that a CPU's compiler vectorises. Going
// down, up to SHARING filter windows share their common rows. Going
// across, each pass doubles the window's width.
#include "common/order.cl"

static inline void take_row(global KEY* restrict keys,
                            global const SAMPLE* restrict row,
                            long count, bool is_first) {
    for (long i = 0; i < count; ++i) {
        keys[i] = is_first ? to_key(row[i])
                           : EXTREME(keys[i], to_key(row[i]));
    }
}

static inline void extend(global KEY* restrict to,
                          global const KEY* restrict keys,
                          global const SAMPLE* restrict row,
                          long count) {
    for (long i = 0; i < count; ++i) {
        to[i] = EXTREME(keys[i], to_key(row[i]));
    }
}

static inline void take_both(global KEY* restrict to,
                             global const KEY* restrict a,
                             global const KEY* restrict b, long count) {
    for (long i = 0; i < count; ++i) {
        to[i] = EXTREME(a[i], b[i]);
    }
}

// Makes `count` samples from a line that starts a radius before them.
static inline void go_across(global KEY* line, global KEY* spare,
                             global SAMPLE* restrict out, long count,
                             int radius) {
    const int side = 2 * radius + 1;
    int width = 1;
    for (; 2 * width < side; width *= 2) {
        take_both(spare, line, line + width * CHANNELS,
                  count + (side - 2 * width) * CHANNELS);
        global KEY* const newest = spare;
        spare = line;
        line = newest;
    }
    global const KEY* last = line + (side - width) * CHANNELS;
    for (long i = 0; i < count; ++i) {
        out[i] = from_key(EXTREME(line[i], last[i]));
    }
}

// Each work-item has SHARING + 3 rows of `room` keys in `scratch`.
kernel void extreme_rows(global const SAMPLE* src, global SAMPLE* dst,
                         Shape shape, int radius, int room,
                         global KEY* scratch) {
    const int left = get_global_id(0) * STRETCH,
              top = get_global_id(1) * ROWS, z = get_global_id(2);
    if (outside(shape, left, top, z)) {
        return;
    }
    const int across = (shape.width + STRETCH - 1) / STRETCH,
              down = (shape.height + ROWS - 1) / ROWS;
    global KEY* above =
        scratch +
        (((size_t)z * down + top / ROWS) * across + left / STRETCH) *
            (SHARING + 3) * room;
    global KEY *below = above + SHARING * room, *line = below + room;

    const int right = min(left + STRETCH, shape.width),
              bottom = min(top + ROWS, shape.height);
    const int from = max(left - radius, 0),
              begin = (from - left + radius) * CHANNELS;
    const int count =
        (min(right + radius, shape.width) - from) * CHANNELS;
    const KEY neutral = DILATES ? 0 : (KEY)0xFFFFFFFFu;
    const int sharing = min(2 * radius + 1, SHARING);
#define ROW(y) (src + nearest(shape, from, y, z))
    for (int y = top; y < bottom; y += sharing) {
        const int last = min(sharing, bottom - y) - 1;
        take_row(above + last * room, ROW(y + radius), count, true);
        for (int k = y + last - radius; k < y + radius; ++k) {
            take_row(above + last * room, ROW(k), count, false);
        }
        for (int k = last - 1; k >= 0; --k) {
            extend(above + k * room, above + (k + 1) * room,
                   ROW(y + k - radius), count);
        }
        for (int k = 0; k <= last; ++k) {
            take_row(below, ROW(y + k + radius), count, k == 0);
            take_both(line + begin, above + k * room, below, count);
            for (int i = 0; i < begin; ++i) {
                line[i] = neutral;
            }
            for (int i = begin + count;
                 i < (right - left + 2 * radius) * CHANNELS; ++i) {
                line[i] = neutral;
            }
            go_across(line, line + room,
                      dst + at(shape, left, y + k, z),
                      (right - left) * CHANNELS, radius);
        }
    }
}
