#include "apply.h"

#include "../match3/boosters.h"
#include "forms.h"
#include "perform.h"

#include <string.h>

/* This bounds the time of one call, and the length of its list of events. */
enum { MAX_WORK_OF_A_LIST = 1 << 21 };

/* Where the beats and the groups of the next member start. */
typedef struct list_numbering {
    uint32_t beats, groups;
} list_numbering;

/* An action on tiles may visit every cell. Minesweeper's are counted as they are journaled. */
static gg_status perform_counted(ggi_game *game, const gg_action *action, ggi_call *call) {
    game->work += game->extent.tiles ? ggi_cell_count(game) : 1;
    return ggi_perform(game, action, call);
}

/* Each member starts the list of events afresh, so those of the others wait in `gathered`. */
static bool gather_events(ggi_game *game, list_numbering *next) {
    ggi_buffer *gathered = &game->gathered;
    if (!ggi_buffer_reserve(gathered, &game->host, game->events.size))
        return false;
    list_numbering first = *next;
    for (size_t i = 0; i < ggi_event_count(game); i++) {
        gg_event event = ((const gg_event *)game->events.data)[i];
        event.beat += first.beats;
        event.group += event.group ? first.groups : 0;
        next->beats = event.beat + 1;
        next->groups = event.group > next->groups ? event.group : next->groups;
        memcpy(gathered->data + gathered->size, &event, sizeof event);
        gathered->size += sizeof event;
    }
    return true;
}

static gg_status show_gathered_events(ggi_game *game) {
    ggi_clear_events(game);
    if (game->gathered.size == 0)
        return GG_OK;
    if (!ggi_reserve_events(game, game->gathered.size / sizeof(gg_event)))
        return GG_ERR_MEMORY;
    memcpy(game->events.data, game->gathered.data, game->gathered.size);
    game->events.size = game->gathered.size;
    return GG_OK;
}

/* If the game takes hits, a refused one had nothing to strike. If it no longer does because of the
 * hit before, the booster has done its work. */
static bool skips_refusal(const ggi_game *game, const gg_action *refused, uint32_t last_played) {
    return refused->type == GG_ACTION_HIT &&
           (last_played == GG_ACTION_HIT || ggi_match3_takes_a_hit((const gg_match3 *)game));
}

static gg_status perform_each(ggi_game *game, ggi_call *call) {
    list_numbering next = {0};
    uint32_t last_played = 0;
    uint64_t work_before = game->work;
    game->gathered.size = 0;
    for (const gg_action *action = call->actions; action < call->actions + call->count; action++) {
        if (game->extent.tiles && game->work - work_before > MAX_WORK_OF_A_LIST)
            return GG_ERR_LIMIT;
        gg_status status = perform_counted(game, action, call);
        if (status == GG_REJECTED && skips_refusal(game, action, last_played))
            continue;
        if (status != GG_OK)
            return status;
        if (!gather_events(game, &next))
            return GG_ERR_MEMORY;
        last_played = action->type;
    }
    return last_played ? show_gathered_events(game) : GG_REJECTED;
}

/* Keeps the journal open around the actions, so that they can all be taken back after the last. */
static gg_status perform_held(ggi_game *game, ggi_call *call) {
    if (!ggi_begin_any(game))
        return GG_ERR_MEMORY;
    game->hold = GGI_HELD_TO_JOIN;
    game->plays_a_list = call->count > 1;
    gg_status status =
        call->count > 1 ? perform_each(game, call) : perform_counted(game, call->actions, call);
    bool is_step = game->hold == GGI_HELD_AS_STEP;
    game->hold = GGI_NOT_HELD;
    game->plays_a_list = false;
    if (status == GG_OK && call->draw_status)
        status = *call->draw_status;
    if (status == GG_OK)
        return is_step ? ggi_commit(game) : ggi_commit_joined(game);
    /* A lone swap that is refused still shows its tiles going there and back. */
    size_t shown = status == GG_REJECTED && call->count == 1 ? game->events.size : 0;
    ggi_roll_back(game, status);
    game->events.size = shown;
    return status;
}

gg_status ggi_apply(ggi_game *game, ggi_call *call) {
    if (call->count == 1 && (!call->draw_status || ggi_forms[call->actions->type].stands_alone))
        return perform_counted(game, call->actions, call);
    bool journaled = game->journaled;
    game->journaled = true;
    gg_status status = perform_held(game, call);
    game->journaled = journaled;
    return status;
}

static gg_status check_and_apply(ggi_game *game, ggi_call *call) {
    if (!game || (!call->actions && call->count > 0))
        return ggi_refuse(game, GG_ERR_ARGUMENT);
    if (call->count == 0 || call->count > GG_GAME_MAX_ACTIONS)
        return ggi_refuse(game, call->count == 0 ? GG_OK : GG_ERR_LIMIT);
    for (size_t i = 0; i < call->count; i++)
        if (!ggi_action_is_well_formed(game, &call->actions[i], call->count > 1))
            return ggi_refuse(game, GG_ERR_ARGUMENT);
    return ggi_submit(game, call);
}

gg_status gg_game_apply(gg_game *game, const gg_action *actions, size_t count) {
    ggi_call call = {.actions = actions, .count = count};
    return check_and_apply((ggi_game *)game, &call);
}

gg_status gg_game_draw(gg_game *game, uint32_t bound, uint32_t *number) {
    if (!number)
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_action action = {.type = GG_ACTION_DRAW, .value = bound};
    ggi_call call = {.actions = &action, .count = 1};
    gg_status status = check_and_apply((ggi_game *)game, &call);
    if (status == GG_OK)
        *number = call.drawn;
    return status;
}
