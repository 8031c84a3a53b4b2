/* The batch engine on AVX2, for the CPUs that turn out to have it. */
#include "../core/compiler.h"
#include "../core/x86.h"
#include "engine.h"

#include <string.h>

#ifdef GGI_X86_TARGETS

#define GGI_LANES_NAME(name) avx2_##name
#define GGI_LANE_COUNT 32
GGI_BEGIN_TARGET("avx2")
#include "lanes_engine.h"
GGI_END_TARGET

const ggi_2048_engine *ggi_2048_avx2_engine(void) {
    return ggi_x86_has(GGI_AVX_REGISTERS, bit_AVX2, 0) ? &avx2_lanes_engine : NULL;
}

#else

const ggi_2048_engine *ggi_2048_avx2_engine(void) {
    return NULL;
}

#endif
