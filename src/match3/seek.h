/* Seekers: which cell they fly to, and what they do there. */
#ifndef GGI_MATCH3_SEEK_H
#define GGI_MATCH3_SEEK_H

#include "queue.h"

/* Sends a seeker from the spot, with a special to fire or GG_MATCH3_EMPTY. It lands with the next
 * link of the chain. Returns false if there is nothing left to strike. */
bool ggi_match3_seek(ggi_match3_sweep *sweep, int from, uint8_t carried);

void ggi_match3_land(ggi_match3_sweep *sweep, ggi_match3_landing landing);

#endif
