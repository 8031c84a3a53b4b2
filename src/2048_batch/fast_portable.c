/* The batch engine in plain C, on 64-bit words. */
#define GGI_LANES_NAME(name) portable_##name
#include "lanes_engine.h"

const ggi_2048_engine *ggi_2048_portable_engine(void) {
    return &portable_lanes_engine;
}
