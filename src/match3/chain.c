#include "chain.h"

#include "effects.h"
#include "seek.h"
#include "specials.h"

static void fire_pending(ggi_match3_sweep *sweep, ggi_match3_pending pending) {
    if (pending.sort == GGI_MATCH3_PENDING_SPECIAL)
        ggi_match3_fire_special(sweep, pending.spot);
    else if (pending.sort == GGI_MATCH3_PENDING_LANDING)
        ggi_match3_land(sweep, pending);
    else
        ggi_match3_fire_trigger(sweep,
                                &(ggi_match3_actor){pending.spot, pending.piece, pending.color},
                                pending.trigger);
}

void ggi_match3_fire_chain(ggi_match3_sweep *sweep) {
    const ggi_match3_pending *queue = ggi_match3_sweep_room_of(sweep->game).queue;
    while (sweep->fired < sweep->queued) {
        sweep->cue.beat = ggi_match3_next_beat(sweep->game);
        for (int link_end = sweep->queued; sweep->fired < link_end; sweep->fired++)
            fire_pending(sweep, queue[sweep->fired]);
    }
}
