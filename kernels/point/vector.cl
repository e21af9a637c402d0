// Unlike naive, each work-item makes PIXELS pixels: about a chunk of
// the wider format, or a few. They are read as LOAD and written as
// STORE, the widest types that divide them, and rearranged in
// registers. A LOAD holds LOAD_LANES samples, and a STORE STORE_LANES.
#define LOADS (int)(PIXELS * CHANNELS * SAMPLE_BYTES / sizeof(LOAD))
#define STORES                                                         \
    (int)(PIXELS * RESULT_CHANNELS * RESULT_BYTES / sizeof(STORE))
#define IN(name) JOIN(name, LOAD_LANES)
#define OUT(name) JOIN(name, STORE_LANES)

// unpack and pack are to_float and to_result for all lanes at once.
static inline IN(float) unpack(LOAD bits) {
    const IN(SAMPLE) samples = JOIN(as_, IN(SAMPLE))(bits);
#if IS_FLOAT
    return samples;
#elif LOAD_LANES + 0 >= 4 && defined(NVIDIA_CAPABILITY)
    const union {
        LOAD all;
        uint words[sizeof(LOAD) / 4];
    } from = {bits};
    union {
        IN(float) all;
        float each[LOAD_LANES];
    } to;
#pragma unroll
    for (int i = 0; i < LOAD_LANES; ++i) {
        to.each[i] = float_at(from.words, i);
    }
    return to.all;
#else
    return IN(as_float)(IN(convert_uint)(samples) | 0x4B000000u) -
           0x1p23f;
#endif
}

static inline STORE pack(OUT(float) values) {
#if RESULT_BYTES == 4
    return JOIN(as_, STORE)(values);
#elif RESULT_BYTES == 1 && STORE_LANES + 0 >= 4 &&                     \
    NVIDIA_CAPABILITY >= 90
    const union {
        OUT(float) all;
        float each[sizeof(STORE)];
    } from = {values};
    union {
        STORE all;
        uint words[sizeof(STORE) / 4];
    } to;
#pragma unroll
    for (int i = 0; i < sizeof(STORE) / 4; ++i) {
        to.words[i] = round_to_bytes(from.each + 4 * i);
    }
    return to.all;
#elif RESULT_CHANNELS == 3
    // A GPU packs pixels of three faster one sample at a time.
    const union {
        OUT(float) all;
        float each[sizeof(STORE) / RESULT_BYTES];
    } from = {values};
    union {
        STORE all;
        RESULT each[sizeof(STORE) / RESULT_BYTES];
    } to;
#pragma unroll
    for (int i = 0; i < sizeof(STORE) / RESULT_BYTES; ++i) {
        to.each[i] = to_result(from.each[i]);
    }
    return to.all;
#else
    const OUT(float) black = 0, white = RESULT_MAX;
    const OUT(uint) rounded =
        OUT(as_uint)(fmin(fmax(values, black), white) + 0x1p23f);
    return JOIN(as_, STORE)(JOIN(convert_, OUT(RESULT))(rounded));
#endif
}

kernel void KERNEL_NAME(global const SAMPLE* restrict src,
                        global RESULT* restrict dst,
#if HAS_SECOND
                        global const SAMPLE* restrict second,
#endif
                        Shape from, Shape to, Parameters parameters) {
    const int item = get_global_id(0), y = get_global_id(1),
              z = get_global_id(2);
    if (outside(to, item * PIXELS, y, z)) {
        return;
    }
    union {
        IN(float) loads[LOADS];
        float samples[PIXELS * CHANNELS];
    } pixels, others;
    union {
        OUT(float) stores[STORES];
        float samples[PIXELS * RESULT_CHANNELS];
    } results;

    // A work-item's pixels may reach beyond the end of the row, and
    // even beyond its padding.
    const int row_loads =
        from.pitch * SAMPLE_BYTES / (uint)sizeof(LOAD);
    const int row_stores =
        to.pitch * RESULT_BYTES / (uint)sizeof(STORE);
    const size_t row = at(from, 0, y, z);
#pragma unroll
    for (int i = 0; i < LOADS; ++i) {
        const int load =
            LOADS == 1 ? item : min(item * LOADS + i, row_loads - 1);
        pixels.loads[i] =
            unpack(((global const LOAD*)(src + row))[load]);
#if HAS_SECOND
        others.loads[i] =
            unpack(((global const LOAD*)(second + row))[load]);
#endif
    }
#pragma unroll
    for (int i = 0; i < PIXELS * RESULT_CHANNELS; ++i) {
        const int first = i / RESULT_CHANNELS * CHANNELS;
        results.samples[i] =
            apply(pixels.samples + first, others.samples + first,
                  i % RESULT_CHANNELS, parameters);
    }
    STORE packed[STORES];
#pragma unroll
    for (int i = 0; i < STORES; ++i) {
        packed[i] = pack(results.stores[i]);
    }
#pragma unroll
    for (int i = 0; i < STORES; ++i) {
        if (STORES == 1 || item * STORES + i < row_stores) {
            ((global STORE*)(dst +
                             at(to, 0, y, z)))[item * STORES + i] =
                packed[i];
        }
    }
}
