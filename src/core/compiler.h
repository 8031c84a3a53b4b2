/* What the library asks of a compiler beyond C11, each with a plain fallback. */
#ifndef GGI_CORE_COMPILER_H
#define GGI_CORE_COMPILER_H

#include <stdint.h>

#define GGI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#if defined(__GNUC__)
#define GGI_ALWAYS_INLINE inline __attribute__((always_inline))
#define GGI_NEVER_INLINE __attribute__((noinline)) /* keeps a rare path out of its caller */
#define GGI_PREFETCH(address) __builtin_prefetch(address)
#else
#define GGI_ALWAYS_INLINE inline
#define GGI_NEVER_INLINE
#define GGI_PREFETCH(address) ((void)(address))
#endif

/* Unrolls a short loop of constant length at any level of optimisation, which keeps an array that
 * it works on in registers. */
#if defined(__clang__)
#define GGI_UNROLLED _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define GGI_UNROLLED _Pragma("GCC unroll 16")
#else
#define GGI_UNROLLED
#endif

/* MinGW checks formats against Microsoft's dialect, which lacks %zu. */
#if defined(__GNUC__) && !defined(_WIN32)
#define GGI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define GGI_PRINTF(format_index)
#endif

/* Arithmetic, because the builtin is a library call on baseline x86-64. */
static inline int ggi_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    return (int)(bits * 0x0101010101010101u >> 56);
}

/* The index of the lowest set bit, of which there must be one. */
static inline int ggi_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return ggi_count_bits(~bits & (bits - 1));
#endif
}

#endif
