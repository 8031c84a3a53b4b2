/* The 4x4 batch engine on AVX2, for the CPUs that turn out to have it. */
#include "engine.h"
#include "x86.h"

#include <string.h>

#ifdef GGI_X86_TARGETS

#define GGI_LANE_COUNT 32
GGI_BEGIN_TARGET("avx2")
#include "fast_4x4.h"
GGI_END_TARGET

const ggi_2048_engine *ggi_2048_avx2_engine(void) {
    return ggi_x86_has(GGI_AVX_REGISTERS, bit_AVX2, 0) ? &engine : NULL;
}

#else

const ggi_2048_engine *ggi_2048_avx2_engine(void) {
    return NULL;
}

#endif
