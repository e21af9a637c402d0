// Each channel has a histogram of BINS bins, but alpha has none. An
// integer is its own bin. Finite floats are spread over half of the
// bins or more, from the channel's least value to its greatest.
#include "common/order.cl"

#define BINS (SAMPLE_BYTES == 1 ? 256 : 65536)
#define COLOURS (CHANNELS == 1 ? 1 : 3)

// A hyperstack has `planes` channels, `stride` slices apart. The input
// starts with slice `first` of the whole.
typedef struct {
    int planes, stride, first;
} Channels;

static inline int histogram_of(Channels channels, int z, int channel) {
    return (z + channels.first) / channels.stride % channels.planes *
               COLOURS +
           min(channel, COLOURS - 1);
}

// Halves cannot overflow when subtracted, and `scale` is a power of
// two. So every device puts a float into the same bin.
typedef struct {
    float half_low, scale;
} Span;

// `ranges` holds each channel's greatest key, and its least key
// inverted.
static inline Span span_of(global const uint* ranges, int histogram) {
#if IS_FLOAT
    const float half_high = 0.5f * from_key(ranges[2 * histogram]),
                half_low = 0.5f * from_key(~ranges[2 * histogram + 1]);
    const uint exponent =
        clamp(as_uint(half_high - half_low) >> 23 & 255, 16u, 254u);
    return (Span){half_low, as_float((269 - exponent) << 23)};
#else
    return (Span){0, 1};
#endif
}

static inline uint bin_of(SAMPLE sample, Span span) {
#if IS_FLOAT
    return fmin(
        fmax((0.5f * sample - span.half_low) * span.scale, 0.0f),
        65535.0f);
#else
    return sample;
#endif
}

static inline bool is_counted(SAMPLE sample) {
    return !IS_FLOAT || isfinite((float)sample);
}
