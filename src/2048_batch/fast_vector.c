/* The 4x4 batch engine on the 16-byte vectors that every CPU of the target has. */
#include "engine.h"

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

#define GGI_LANE_COUNT 16
#include "fast_4x4.h"

const ggi_2048_engine *ggi_2048_vector_engine(void) {
    return &engine;
}

#else

const ggi_2048_engine *ggi_2048_vector_engine(void) {
    return NULL;
}

#endif
