// Unlike naive, a work-group stages its tile as floats, one plane for
// each channel. A work-item makes LANES pixels in each of two rows, so
// that each neighbour that it reads serves twice.
#include "common/group.cl"
#include "common/lanes.cl"
#include "common/rounding.cl"

#define COLOURS (CHANNELS == 1 ? 1 : 3)

typedef VECTOR(float) Floats;

// `sum[3]` is the sum of the weights times alpha.
typedef struct {
    Floats own[COLOURS], sum[4], total;
} Mean;

// 2 to the power of an exponent that is not positive.
static inline Floats weight_of(Floats exponent) {
#if defined(NVIDIA_CAPABILITY) && LANES == 1
    float weight;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(weight) : "f"(exponent));
    return weight;
#else
    // The whole part goes into the float's exponent, and a polynomial
    // takes the rest, within 3e-7. The lowest exponent gives 0.
    const Floats lowest = -127,
                 least = exponent < lowest ? lowest : exponent;
    const Floats shifted = least + 0x1.8p23f,
                 rest = least - (shifted - 0x1.8p23f);
    const Floats power =
        1 + rest * (0.69314718f +
                    rest * (0.24022212f +
                            rest * (0.05550356f +
                                    rest * (0.00967077f +
                                            rest * 0.00133909f))));
    return power * JOIN(as_, VECTOR(float))(
                       (JOIN(as_, VECTOR(uint))(shifted) + 127) << 23);
#endif
}

static inline void add_neighbour(Mean* mean, const Floats* other,
                                 float place, float colour) {
    Floats apart = 0;
#pragma unroll
    for (int c = 0; c < COLOURS; ++c) {
        const Floats difference = other[c] - mean->own[c];
        apart = c == 0 ? difference * difference
                       : difference * difference + apart;
    }
    const Floats weight = weight_of(colour * apart + place);
    const Floats share =
        CHANNELS == 4 ? weight * other[CHANNELS - 1] : weight;
#pragma unroll
    for (int c = 0; c < COLOURS; ++c) {
        mean->sum[c] += share * other[c];
    }
    mean->sum[3] += share;
    mean->total += weight;
}

// Adds one staged row, `dy` below the upper pixel, to the upper mean,
// the lower one or both.
static inline void add_row(local const float* row, int plane,
                           int radius, int dy, float place,
                           float colour, bool to_upper, bool to_lower,
                           Mean* means) {
    const float upper = place * (dy * dy),
                lower = place * ((dy - 1) * (dy - 1));
    float dx = -radius;
#pragma unroll 3
    for (int i = 0; i <= 2 * radius; ++i, ++dx) {
        Floats other[CHANNELS];
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            other[c] = LOAD_LANES(row + c * plane + i);
        }
        if (to_upper) {
            add_neighbour(means, other, place * dx * dx + upper,
                          colour);
        }
        if (to_lower) {
            add_neighbour(means + 1, other, place * dx * dx + lower,
                          colour);
        }
    }
}

static inline void store_mean(const Mean* mean, global SAMPLE* out,
                              int count) {
#pragma unroll
    for (int c = 0; c < CHANNELS; ++c) {
        const Floats divisor = c == 3 ? mean->total : mean->sum[3],
                     none = 0;
        const union {
            Floats all;
            float each[LANES];
        } values = {divisor == none ? none : mean->sum[c] / divisor};
        for (int i = 0; i < min(count, LANES); ++i) {
            out[i * CHANNELS + c] = to_sample(values.each[i]);
        }
    }
}

kernel void bilateral_tile(global const SAMPLE* restrict src,
                           global SAMPLE* restrict dst,
                           local float* tile, Shape shape, int radius,
                           float place, float colour) {
    const int left = tile_index(0) * TILE_WIDTH,
              top = tile_index(1) * TILE_ROWS, z = tile_index(2);
    const int pitch = TILE_WIDTH + 2 * radius,
              plane = pitch * (TILE_ROWS + 2 * radius);
    const int rows = min(TILE_ROWS, shape.height - top);
    for (int n = item_in_group(), x = n % pitch, y = n / pitch;
         y <= rows + 2 * radius && n < plane; n += group_items()) {
        global const SAMPLE* pixel =
            src +
            nearest(shape, left - radius + x, top - radius + y, z);
#pragma unroll
        for (int c = 0; c < CHANNELS; ++c) {
            tile[c * plane + n] = to_float(pixel[c]);
        }
        for (x += group_items(); x >= pitch; x -= pitch) {
            ++y;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint across = TILE_WIDTH / LANES;
    for (uint n = item_in_group(); n < across * ((rows + 1) / 2);
         n += group_items()) {
        const int x = n % across * LANES, y = n / across * 2;
        if (left + x >= shape.width) {
            continue;
        }
        local const float* level = tile + (y + radius) * pitch + x;
        Mean means[2] = {0};
#pragma unroll
        for (int c = 0; c < COLOURS; ++c) {
            means[0].own[c] = LOAD_LANES(level + c * plane + radius);
            means[1].own[c] =
                LOAD_LANES(level + c * plane + radius + pitch);
        }
        add_row(level - radius * pitch, plane, radius, -radius, place,
                colour, true, false, means);
        for (int dy = 1 - radius; dy <= radius; ++dy) {
            add_row(level + dy * pitch, plane, radius, dy, place,
                    colour, true, true, means);
        }
        add_row(level + (radius + 1) * pitch, plane, radius, radius + 1,
                place, colour, false, true, means);
        store_mean(means, dst + at(shape, left + x, top + y, z),
                   shape.width - left - x);
        if (y + 1 < rows) {
            store_mean(means + 1,
                       dst + at(shape, left + x, top + y + 1, z),
                       shape.width - left - x);
        }
    }
}
