/* The batch engine on AVX-512, for the CPUs that turn out to have it. */
#include "../core/compiler.h"
#include "../core/x86.h"
#include "engine.h"

#include <string.h>

#ifdef GGI_X86_TARGETS

#define GGI_LANES_NAME(name) avx512_##name
#define GGI_LANE_COUNT 64
GGI_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi")
#include "lanes_engine.h"
GGI_END_TARGET

/* Asking for VBMI also passes over the first CPUs with AVX-512, which slow down to run it. */
const ggi_2048_engine *ggi_2048_avx512_engine(void) {
    unsigned features = bit_AVX2 | bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL;
    return ggi_x86_has(GGI_AVX512_REGISTERS, features, bit_AVX512VBMI) ? &avx512_lanes_engine
                                                                       : NULL;
}

#else

const ggi_2048_engine *ggi_2048_avx512_engine(void) {
    return NULL;
}

#endif
