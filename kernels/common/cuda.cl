// Stands before a CUDA kernel that a user wrote. In that kernel, the
// host puts "cuda_" before each name that is defined with it here.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define __global__ kernel
#define __device__
#define __host__
#define __shared__ local
#define __constant__ constant
#define __restrict__ restrict
#define __forceinline__
#define __noinline__
#define cuda_constexpr const
#define cuda_nullptr 0
#define cuda_assert(condition) ((void)0)

#define CUDA_IDS(f) ((uint3)((uint)f(0), (uint)f(1), (uint)f(2)))
#define cuda_threadIdx CUDA_IDS(get_local_id)
#define cuda_blockIdx CUDA_IDS(get_group_id)
#define cuda_blockDim CUDA_IDS(get_local_size)
#define cuda_gridDim CUDA_IDS(get_num_groups)
#define cuda_warpSize 32

#define cuda___syncthreads()                                           \
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define cuda___threadfence() mem_fence(CLK_GLOBAL_MEM_FENCE)
#define cuda___threadfence_block()                                     \
    mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define cuda___ldg(pointer) (*(pointer))

typedef char cuda_int8_t;
typedef uchar cuda_uint8_t;
typedef short cuda_int16_t;
typedef ushort cuda_uint16_t;
typedef int cuda_int32_t;
typedef uint cuda_uint32_t;
typedef long cuda_int64_t;
typedef ulong cuda_uint64_t;

// CUDA's vectors of three are packed, and OpenCL's take the room of
// four.
typedef struct {
    char x, y, z;
} cuda_char3;
typedef struct {
    uchar x, y, z;
} cuda_uchar3;
typedef struct {
    short x, y, z;
} cuda_short3;
typedef struct {
    ushort x, y, z;
} cuda_ushort3;
typedef struct {
    int x, y, z;
} cuda_int3;
typedef struct {
    uint x, y, z;
} cuda_uint3;
typedef struct {
    float x, y, z;
} cuda_float3;

#define cuda_make_char2(x, y) ((char2)((char)(x), (char)(y)))
#define cuda_make_char3(x, y, z) ((cuda_char3){x, y, z})
#define cuda_make_char4(x, y, z, w) CUDA_FOUR(char, x, y, z, w)
#define cuda_make_uchar2(x, y) ((uchar2)((uchar)(x), (uchar)(y)))
#define cuda_make_uchar3(x, y, z) ((cuda_uchar3){x, y, z})
#define cuda_make_uchar4(x, y, z, w) CUDA_FOUR(uchar, x, y, z, w)
#define cuda_make_short2(x, y) ((short2)((short)(x), (short)(y)))
#define cuda_make_short3(x, y, z) ((cuda_short3){x, y, z})
#define cuda_make_short4(x, y, z, w) CUDA_FOUR(short, x, y, z, w)
#define cuda_make_ushort2(x, y) ((ushort2)((ushort)(x), (ushort)(y)))
#define cuda_make_ushort3(x, y, z) ((cuda_ushort3){x, y, z})
#define cuda_make_ushort4(x, y, z, w) CUDA_FOUR(ushort, x, y, z, w)
#define cuda_make_int2(x, y) ((int2)((int)(x), (int)(y)))
#define cuda_make_int3(x, y, z) ((cuda_int3){x, y, z})
#define cuda_make_int4(x, y, z, w) CUDA_FOUR(int, x, y, z, w)
#define cuda_make_uint2(x, y) ((uint2)((uint)(x), (uint)(y)))
#define cuda_make_uint3(x, y, z) ((cuda_uint3){x, y, z})
#define cuda_make_uint4(x, y, z, w) CUDA_FOUR(uint, x, y, z, w)
#define cuda_make_float2(x, y) ((float2)((float)(x), (float)(y)))
#define cuda_make_float3(x, y, z) ((cuda_float3){x, y, z})
#define cuda_make_float4(x, y, z, w) CUDA_FOUR(float, x, y, z, w)
#define CUDA_FOUR(T, x, y, z, w)                                       \
    ((T##4)((T)(x), (T)(y), (T)(z), (T)(w)))

// OpenCL's functions convert no argument, and its abs is unsigned.
#define CUDA_BOTH(f, a, b)                                             \
    f((__typeof__((a) + (b)))(a), (__typeof__((a) + (b)))(b))
#define cuda_min(a, b) CUDA_BOTH(min, a, b)
#define cuda_max(a, b) CUDA_BOTH(max, a, b)
#define cuda_abs(x)                                                    \
    ({                                                                 \
        __typeof__((x) + 0) cuda__x = (x);                             \
        cuda__x < 0 ? -cuda__x : cuda__x;                              \
    })
#define cuda_sqrtf(x) sqrt((float)(x))
#define cuda_rsqrtf(x) rsqrt((float)(x))
#define cuda_cbrtf(x) cbrt((float)(x))
#define cuda_expf(x) exp((float)(x))
#define cuda_exp2f(x) exp2((float)(x))
#define cuda_exp10f(x) exp10((float)(x))
#define cuda_expm1f(x) expm1((float)(x))
#define cuda_logf(x) log((float)(x))
#define cuda_log2f(x) log2((float)(x))
#define cuda_log10f(x) log10((float)(x))
#define cuda_log1pf(x) log1p((float)(x))
#define cuda_sinf(x) sin((float)(x))
#define cuda_cosf(x) cos((float)(x))
#define cuda_tanf(x) tan((float)(x))
#define cuda_asinf(x) asin((float)(x))
#define cuda_acosf(x) acos((float)(x))
#define cuda_atanf(x) atan((float)(x))
#define cuda_sinhf(x) sinh((float)(x))
#define cuda_coshf(x) cosh((float)(x))
#define cuda_tanhf(x) tanh((float)(x))
#define cuda_sinpif(x) sinpi((float)(x))
#define cuda_cospif(x) cospi((float)(x))
#define cuda_erff(x) erf((float)(x))
#define cuda_fabsf(x) fabs((float)(x))
#define cuda_floorf(x) floor((float)(x))
#define cuda_ceilf(x) ceil((float)(x))
#define cuda_roundf(x) round((float)(x))
#define cuda_rintf(x) rint((float)(x))
#define cuda_truncf(x) trunc((float)(x))
#define cuda_powf(x, y) pow((float)(x), (float)(y))
#define cuda_atan2f(x, y) atan2((float)(x), (float)(y))
#define cuda_hypotf(x, y) hypot((float)(x), (float)(y))
#define cuda_fminf(x, y) fmin((float)(x), (float)(y))
#define cuda_fmaxf(x, y) fmax((float)(x), (float)(y))
#define cuda_fmodf(x, y) fmod((float)(x), (float)(y))
#define cuda_copysignf(x, y) copysign((float)(x), (float)(y))
#define cuda_sqrt(x) sqrt((x) + 0.0f)
#define cuda_exp(x) exp((x) + 0.0f)
#define cuda_log(x) log((x) + 0.0f)
#define cuda_sin(x) sin((x) + 0.0f)
#define cuda_cos(x) cos((x) + 0.0f)
#define cuda_fabs(x) fabs((x) + 0.0f)
#define cuda_floor(x) floor((x) + 0.0f)
#define cuda_ceil(x) ceil((x) + 0.0f)
#define cuda_round(x) round((x) + 0.0f)
#define cuda_pow(x, y) CUDA_BOTH(pow, (x) + 0.0f, y)
#define cuda_atan2(x, y) CUDA_BOTH(atan2, (x) + 0.0f, y)
#define cuda_fmin(x, y) CUDA_BOTH(fmin, (x) + 0.0f, y)
#define cuda_fmax(x, y) CUDA_BOTH(fmax, (x) + 0.0f, y)
#define cuda___expf(x) native_exp((float)(x))
#define cuda___logf(x) native_log((float)(x))
#define cuda___sinf(x) native_sin((float)(x))
#define cuda___cosf(x) native_cos((float)(x))
#define cuda___powf(x, y) cuda_powf(x, y)
#define cuda_fmaf(x, y, z) fma((float)(x), (float)(y), (float)(z))
#define cuda___fdividef(x, y) native_divide((float)(x), (float)(y))
#define cuda___saturatef(x) clamp((float)(x), 0.0f, 1.0f)
#define cuda_lrintf(x) convert_long_rte((float)(x))
#define cuda_lroundf(x) ((long)round((float)(x)))
#define cuda___float2int_rn(x) convert_int_sat_rte((float)(x))
#define cuda___float2int_rd(x) convert_int_sat_rtn((float)(x))
#define cuda___float2int_rz(x) convert_int_sat((float)(x))
#define cuda___float2uint_rn(x) convert_uint_sat_rte((float)(x))
#define cuda___float_as_int(x) as_int((float)(x))
#define cuda___int_as_float(x) as_float((int)(x))
#define cuda___mul24(x, y) mul24((int)(x), (int)(y))
#define cuda___umul24(x, y) mul24((uint)(x), (uint)(y))
#define cuda___popc(x) ((int)popcount((uint)(x)))
#define cuda___clz(x) ((int)clz((uint)(x)))

#define cuda_atomicSub atomic_sub
#define cuda_atomicExch atomic_xchg
#define cuda_atomicMin atomic_min
#define cuda_atomicMax atomic_max
#define cuda_atomicAnd atomic_and
#define cuda_atomicOr atomic_or
#define cuda_atomicXor atomic_xor
#define cuda_atomicCAS atomic_cmpxchg

// OpenCL 1.2 has no atomic sum of floats, and no count that wraps. Both
// try again until no other work-item has come between.
#define CUDA_RETRY(space, update)                                      \
    uint old = 0, seen;                                                \
    while ((seen = atomic_cmpxchg((volatile space uint*)at, old,       \
                                  update)) != old) {                   \
        old = seen;                                                    \
    }
#define CUDA_ATOMIC static inline __attribute__((overloadable))
#define CUDA_ATOMICS(space)                                            \
    CUDA_ATOMIC int cuda_atomicAdd(volatile space int* at, int x) {    \
        return atomic_add(at, x);                                      \
    }                                                                  \
    CUDA_ATOMIC uint cuda_atomicAdd(volatile space uint* at, uint x) { \
        return atomic_add(at, x);                                      \
    }                                                                  \
    CUDA_ATOMIC float cuda_atomicAdd(volatile space float* at,         \
                                     float x) {                        \
        CUDA_RETRY(space, as_uint(as_float(old) + x))                  \
        return as_float(old);                                          \
    }                                                                  \
    CUDA_ATOMIC uint cuda_atomicInc(volatile space uint* at, uint x) { \
        CUDA_RETRY(space, old >= x ? 0u : old + 1) return old;         \
    }
CUDA_ATOMICS(global)
CUDA_ATOMICS(local)
