/* The clock, which only the caller moves. */
#include "outcome.h"
#include "view_progress.h"

/* The clock stops at the limit, so that an extension gives all that it says. An undone move
 * may not be redone once the time is up, since that would make it too late. Nothing can fail here,
 * as a list always has room for two events. */
gg_status gg_match3_tick(gg_match3 *game, uint32_t elapsed_ms) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, GG_ACTION_TICK, elapsed_ms, 0);
    if (!game || ggi_match3_has_ended(game))
        return ggi_refuse((ggi_game *)game, game ? GG_REJECTED : GG_ERR_ARGUMENT);
    int32_t state = ggi_match3_state(game, &game->position);
    int64_t time_left = ggi_match3_time_left(game, &game->position);
    if (time_left > 0)
        game->time_spent += elapsed_ms < time_left ? elapsed_ms : time_left;
    if (time_left > 0 && elapsed_ms >= time_left)
        ggi_history_drop_redo(&game->core.history);
    ggi_clear_events(&game->core);
    ggi_match3_show_tick(game, time_left, state);
    return GG_OK;
}
