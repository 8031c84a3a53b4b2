/* Code for instructions that only some x86-64 CPUs have, with no help from compiler flags. */
#ifndef GGI_CORE_X86_H
#define GGI_CORE_X86_H

/* GCC for Windows cannot align its stack for wide vectors. */
#if defined(__x86_64__) && (defined(__clang__) || (__GNUC__ >= 8 && !defined(_WIN32)))
#define GGI_X86_TARGETS

#include <cpuid.h>
#include <stdbool.h>

/* The functions between the two may use those instructions. Include system headers before. */
#define GGI_PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define GGI_BEGIN_TARGET(names)                                                                    \
    GGI_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define GGI_END_TARGET GGI_PRAGMA(clang attribute pop)
#else
#define GGI_BEGIN_TARGET(names) GGI_PRAGMA(GCC push_options) GGI_PRAGMA(GCC target(names))
#define GGI_END_TARGET GGI_PRAGMA(GCC pop_options)
#endif

/* Sets of registers, as XCR0 numbers them. */
enum { GGI_AVX_REGISTERS = 0x06, GGI_AVX512_REGISTERS = 0xE6 };

/* Whether the system keeps those registers when it switches threads, and the CPU has those
 * features of CPUID's leaf 7. Call it rarely: CPUID is slow in a virtual machine. */
static inline bool ggi_x86_has(unsigned registers, unsigned ebx_features, unsigned ecx_features) {
    unsigned eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE) || !(ecx & bit_AVX))
        return false;
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & registers) == registers && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           (ebx & ebx_features) == ebx_features && (ecx & ecx_features) == ecx_features;
}

#endif

#endif
