/* The chain of a sweep: specials, triggers and seekers, each of which may set off more. */
#ifndef GGI_MATCH3_CHAIN_H
#define GGI_MATCH3_CHAIN_H

#include "sweep.h"

/* Fires all that is queued and all that it queues in turn, each link of the chain a beat later. */
void ggi_match3_fire_chain(ggi_match3_sweep *sweep);

#endif
