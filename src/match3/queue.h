/* What waits to fire in a sweep: specials, triggers, and seekers in flight. */
#ifndef GGI_MATCH3_QUEUE_H
#define GGI_MATCH3_QUEUE_H

#include "sweep.h"

typedef enum ggi_match3_wait {
    GGI_MATCH3_WAITS_TO_FIRE, /* a special */
    GGI_MATCH3_WAITS_TO_LAND, /* a seeker */
    GGI_MATCH3_WAITS_TO_TRIGGER
} ggi_match3_wait;

typedef struct ggi_match3_landing {
    int spot;
    uint8_t carried;   /* the kind of a special, or GG_MATCH3_EMPTY */
    uint8_t spreading; /* the floor that the seeker has brought along, or 0 */
} ggi_match3_landing;

/* Only the members that its `wait` calls for are set, and `actor.spot` always. */
typedef struct ggi_match3_pending {
    ggi_match3_wait wait;
    ggi_match3_actor actor;
    int trigger;
    ggi_match3_landing landing;
} ggi_match3_pending;

/* The special is marked as struck, and stays on the board until it fires. */
void ggi_match3_queue_special(ggi_match3_sweep *sweep, int spot, uint16_t cause);

void ggi_match3_queue_landing(ggi_match3_sweep *sweep, ggi_match3_landing landing);

/* Queues the trigger `broken` or `swapped`, if the piece has it and triggers still fire. */
void ggi_match3_queue_trigger(ggi_match3_sweep *sweep, ggi_match3_actor actor, int trigger);

/* Takes the first that waits, of which there must be one. */
ggi_match3_pending ggi_match3_take_pending(ggi_match3_sweep *sweep);

#endif
