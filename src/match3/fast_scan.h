/* The scans of scan.h, sixteen spots at a time, where the machine has vectors. */
#ifndef GGI_MATCH3_FAST_SCAN_H
#define GGI_MATCH3_FAST_SCAN_H

#include "state.h"

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__AARCH64EL__) || defined(__wasm_simd128__))
#define GGI_MATCH3_HAS_FAST_SCAN 1
#else
#define GGI_MATCH3_HAS_FAST_SCAN 0
#endif

unsigned ggi_match3_scan_lines_fast(gg_match3 *game, int changed_end);
unsigned ggi_match3_scan_squares_fast(gg_match3 *game, int changed_end);
bool ggi_match3_scan_swaps_fast(gg_match3 *game, int changed_end);

#endif
