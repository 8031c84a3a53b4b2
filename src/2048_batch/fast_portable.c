/* The 4x4 batch engine in plain C, on 64-bit words. */
#include "fast_4x4.h"

const ggi_2048_engine *ggi_2048_portable_engine(void) {
    return &engine;
}
