/* The batch engine on the 16-byte vectors that every CPU of the target has. */
#include "engine.h"

#ifdef GGI_2048_HAS_VECTORS

#define GGI_LANES_NAME(name) vector_##name
#define GGI_LANE_COUNT 16
#include "lanes_engine.h"

const ggi_2048_engine *ggi_2048_vector_engine(void) {
    return &vector_lanes_engine;
}

#else

const ggi_2048_engine *ggi_2048_vector_engine(void) {
    return NULL;
}

#endif
