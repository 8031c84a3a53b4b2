#include "chain.h"

#include "effects.h"
#include "seek.h"
#include "specials.h"

static void fire_pending(ggi_match3_sweep *sweep, ggi_match3_pending pending) {
    if (pending.wait == GGI_MATCH3_WAITS_TO_FIRE)
        ggi_match3_fire_special(sweep, pending.actor.spot);
    else if (pending.wait == GGI_MATCH3_WAITS_TO_LAND)
        ggi_match3_land(sweep, pending.landing);
    else
        ggi_match3_fire_trigger(sweep, &pending.actor, pending.trigger);
}

void ggi_match3_fire_chain(ggi_match3_sweep *sweep) {
    while (sweep->fired < sweep->queued) {
        sweep->cue.beat = ggi_match3_next_beat(sweep->game);
        for (int link_end = sweep->queued; sweep->fired < link_end;)
            fire_pending(sweep, ggi_match3_take_pending(sweep));
    }
}
