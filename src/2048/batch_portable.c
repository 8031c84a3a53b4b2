/* The 4x4 batch engine in plain C, on 64-bit words. */
#include "batch_lanes.h"

const ggi_2048_engine *ggi_2048_portable_engine(void) {
    return &engine;
}
