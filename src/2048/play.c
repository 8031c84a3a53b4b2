#include "play.h"

#include "../core/compiler.h"
#include "fast_4x4.h"
#include "judge.h"
#include "slide.h"
#include "spawn.h"
#include "view.h"

#include <string.h>

void ggi_2048_plain_start(gg_2048 *game) {
    if (ggi_2048_highest_rank(ggi_2048_ranks(&game->position), ggi_cell_count(&game->core)) == 0)
        for (int32_t dealt = 0; dealt < game->rules.start_tiles; dealt++)
            ggi_2048_spawn(game);
    ggi_2048_judge(game);
}

void ggi_2048_plain_advance(gg_2048 *game, int32_t direction, bool spawns) {
    ggi_2048_position *position = &game->position;
    ggi_2048_position before = *position;
    ggi_2048_trace trace;
    int64_t points = ggi_2048_slide(&game->shape, ggi_2048_ranks(position), direction, &trace);
    ggi_2048_count_move(position, direction, points);
    size_t spawned = spawns ? ggi_2048_spawn(game) : GGI_2048_NO_SPAWN;
    ggi_2048_judge(game);
    if (game->core.animated)
        ggi_2048_show_move(game, &before, &trace, spawned);
}

void ggi_2048_deal(ggi_game *core) {
    gg_2048 *game = (gg_2048 *)core;
    memset(&game->position, 0, sizeof game->position);
    memcpy(ggi_2048_ranks(&game->position), ggi_2048_start_ranks(game), ggi_cell_count(core));
    if (ggi_2048_fits_fast_path(game))
        ggi_2048_fast_start(game);
    else
        ggi_2048_plain_start(game);
}

static void advance_2048(gg_2048 *game, int32_t direction, bool spawns) {
    if (ggi_2048_fits_fast_path(game))
        ggi_2048_fast_advance(game, direction, spawns);
    else
        ggi_2048_plain_advance(game, direction, spawns);
}

static GGI_NEVER_INLINE gg_status advance_as_undo_step(gg_2048 *game, int32_t direction,
                                                       bool spawns) {
    if (!ggi_2048_begin(game))
        return GG_ERR_MEMORY;
    advance_2048(game, direction, spawns);
    return ggi_commit(&game->core);
}

/* The event list has room for any move, so only the journal can fail, and only undo needs that. */
static GGI_ALWAYS_INLINE gg_status play_2048(gg_2048 *game, int32_t direction, bool spawns) {
    if (ggi_is_recording(game))
        return ggi_recorded(game, spawns ? GG_ACTION_MOVE : GG_ACTION_SLIDE, direction, 0);
    if (!game || direction < GG_UP || direction > GG_LEFT)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    if (!(game->position.legal >> direction & 1))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (game->core.host.undo_limit > 0)
        return advance_as_undo_step(game, direction, spawns);
    ggi_clear_events(&game->core);
    advance_2048(game, direction, spawns);
    return GG_OK;
}

gg_status gg_2048_move(gg_2048 *game, int32_t direction) {
    return play_2048(game, direction, true);
}

gg_status gg_2048_slide(gg_2048 *game, int32_t direction) {
    return play_2048(game, direction, false);
}
