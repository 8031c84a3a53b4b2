#include "perform.h"

#include "../2048/state.h"
#include "../core/game.h"
#include "../match3/state.h"
#include "../mines/state.h"
#include "kind.h"

#include <string.h>

static gg_status perform_2048(gg_2048 *game, const gg_action *action) {
    gg_2048_cell cell;
    switch (action->type) {
    case GG_ACTION_MOVE:
        return gg_2048_move(game, (int32_t)action->value);
    case GG_ACTION_SLIDE:
        return gg_2048_slide(game, (int32_t)action->value);
    case GG_ACTION_SET_CELL:
        memcpy(&cell, action->cell, sizeof cell);
        return gg_2048_set_cell(game, action->x, action->y, &cell);
    default:
        return ggi_refuse(&game->core, GG_ERR_ARGUMENT);
    }
}

static gg_status perform_mines(gg_mines *game, const gg_action *action, const uint8_t *layout) {
    switch (action->type) {
    case GG_ACTION_REVEAL:
        return gg_mines_reveal(game, action->x, action->y);
    case GG_ACTION_FLAG:
        return gg_mines_flag(game, action->x, action->y);
    case GG_ACTION_CHORD:
        return gg_mines_chord(game, action->x, action->y);
    case GG_ACTION_FLAG_CHORD:
        return gg_mines_flag_chord(game, action->x, action->y);
    case GG_ACTION_MOVE_MINES:
        return gg_mines_move_mines(game, layout, ggi_cell_count(&game->core));
    default:
        return ggi_refuse(&game->core, GG_ERR_ARGUMENT);
    }
}

static gg_status perform_match3(gg_match3 *game, const gg_action *action) {
    gg_match3_cell cell;
    switch (action->type) {
    case GG_ACTION_SWAP:
        return gg_match3_swap(game, action->x, action->y, action->x2, action->y2);
    case GG_ACTION_STEP:
        return gg_match3_step(game);
    case GG_ACTION_SETTLE:
        return gg_match3_settle(game);
    case GG_ACTION_TICK:
        return gg_match3_tick(game, (uint32_t)action->value);
    case GG_ACTION_HIT:
        return gg_match3_hit(game, action->x, action->y);
    case GG_ACTION_EXCHANGE:
        return gg_match3_exchange(game, action->x, action->y, action->x2, action->y2);
    case GG_ACTION_SPEND:
        return gg_match3_spend(game);
    case GG_ACTION_END:
        return gg_match3_end(game, (int32_t)action->value);
    case GG_ACTION_SHUFFLE:
        return gg_match3_shuffle(game);
    case GG_ACTION_EXTEND:
        return gg_match3_extend(game, (uint32_t)action->value, (uint32_t)action->value2);
    case GG_ACTION_SET_CELL:
        memcpy(&cell, action->cell, sizeof cell);
        return gg_match3_set_cell(game, action->x, action->y, &cell);
    default:
        return ggi_refuse(&game->core, GG_ERR_ARGUMENT);
    }
}

/* Every undo step has recorded the generator, so a draw needs no record of its own. */
static gg_status perform_draw(ggi_game *game, uint32_t bound, uint32_t *number) {
    ggi_clear_events(game);
    *number = ggi_draw(game, bound);
    return ggi_commit_joined(game);
}

gg_status ggi_perform(ggi_game *game, const gg_action *action, ggi_call *call) {
    switch (action->type) {
    case GG_ACTION_UNDO:
        return ggi_game_undo(game);
    case GG_ACTION_REDO:
        return ggi_game_redo(game);
    case GG_ACTION_RESEED:
        return ggi_game_reseed(game, (uint64_t)action->value);
    case GG_ACTION_DRAW:
        return perform_draw(game, (uint32_t)action->value, &call->drawn);
    default:
        break;
    }
    int32_t kind = ggi_kind_of(game);
    if (kind == GG_GAME_MATCH3)
        return perform_match3((gg_match3 *)game, action);
    if (action->type == GG_ACTION_TICK) {
        ggi_clear_events(game);
        return GG_OK;
    }
    return kind == GG_GAME_2048 ? perform_2048((gg_2048 *)game, action)
                                : perform_mines((gg_mines *)game, action, call->layout);
}

bool ggi_begin_any(ggi_game *game) {
    switch (ggi_kind_of(game)) {
    case GG_GAME_2048:
        return ggi_2048_begin((gg_2048 *)game);
    case GG_GAME_MINES:
        return ggi_begin(game, &((gg_mines *)game)->position, sizeof(ggi_mines_position));
    default:
        return ggi_match3_begin((gg_match3 *)game);
    }
}
