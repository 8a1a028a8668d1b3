/* Which vector instructions a file is compiled for, and the choice among them at run time.
 *
 * A file that works in lanes is written once, with GCC's and clang's vector types. With another
 * compiler or processor there is one lane, and the types are plain numbers. Every lane is rounded
 * as a plain number is, so the width changes no bit, as long as nothing is summed across lanes. */
#ifndef VH_SHARED_SIMD_H
#define VH_SHARED_SIMD_H

#include <stdbool.h>
#include <stdint.h>

#if !defined(__GNUC__) && !defined(__clang__)
#define VH_VECTOR_BYTES 0
/* GCC for Windows does not align the stack for AVX. */
#elif defined(__AVX2__) && (defined(__clang__) || !defined(_WIN32))
#include <immintrin.h>
#define VH_VECTOR_BYTES 32
#define VH_X86(name) _mm256_##name
#elif defined(__SSE2__)
#include <emmintrin.h>
#define VH_VECTOR_BYTES 16
#define VH_X86(name) _mm_##name
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define VH_VECTOR_BYTES 16
#else
#define VH_VECTOR_BYTES 0
#endif

/* On x86-64 the CMake build compiles such a file a second time, for AVX2. So the file defines its
 * functions as VH_KERNEL(name), and other files call VH_DISPATCH(has_avx2, name). */
#if defined(VH_COMPILING_FOR_AVX2)
#define VH_KERNEL(name) name##_avx2
#else
#define VH_KERNEL(name) name
#endif

#if defined(VH_HAS_AVX2_KERNELS)
#include <cpuid.h>

#define VH_DECLARE_AVX2(name) __typeof__(name) name##_avx2
#define VH_DISPATCH(has_avx2, name) ((has_avx2) ? name##_avx2 : (name))

/* Slow in a virtual machine, so the answer is kept. The system must also save the registers. */
static inline bool vh_detect_avx2(void)
{
    const unsigned needed = bit_OSXSAVE | bit_AVX, saves_both_halves = 6;
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & needed) != needed)
        return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & saves_both_halves) == saves_both_halves &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}
#else
#define VH_DECLARE_AVX2(name) struct name##_has_no_avx2
#define VH_DISPATCH(has_avx2, name) ((void)(has_avx2), name)

static inline bool vh_detect_avx2(void)
{
    return false;
}
#endif

/* Vectors that are handed to a function that was not inlined go through memory. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define VH_INLINE static inline __attribute__((always_inline))
#else
#define VH_INLINE static inline
#endif

/* Which lane the lowest bit of a mask stands for. The mask is not 0. */
static inline uint32_t vh_lowest_bit(uint64_t mask)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(mask);
#else
    uint32_t bit = 0;
    while (!(mask >> bit & 1))
        bit++;
    return bit;
#endif
}

#endif
