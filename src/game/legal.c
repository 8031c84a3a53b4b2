/* The player's plain actions, in each game. */
#include "../core/bytes.h"
#include "../mines/state.h"

#include <string.h>

/* Counts every action and stores those that fit. */
typedef struct action_list {
    gg_action *actions;
    size_t capacity;
    size_t count;
} action_list;

static void offer_action(action_list *list, gg_action action) {
    if (list->count < list->capacity)
        list->actions[list->count] = action;
    list->count++;
}

static void offer_moves(const gg_2048 *game, action_list *list) {
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        if (gg_2048_legal_mask(game) >> direction & 1)
            offer_action(list, (gg_action){.type = GG_ACTION_MOVE, .value = direction});
}

static void offer_reveals(const gg_mines *game, action_list *list) {
    const uint8_t *kind = ggi_mines_kinds(game);
    for (int32_t y = 0; y < game->core.height; y++)
        for (int32_t x = 0; x < game->core.width; x++)
            if (ggi_mines_can_open(*kind++))
                offer_action(
                    list, (gg_action){.type = GG_ACTION_REVEAL, .x = (int16_t)x, .y = (int16_t)y});
}

/* The pairs are listed into the caller's buffer, and widened in place from the last. */
static void offer_swaps(const gg_match3 *game, action_list *list) {
    gg_match3_pair *pairs = (gg_match3_pair *)list->actions;
    if (gg_match3_legal_swaps(game, pairs, list->capacity, &list->count) != GG_OK || !pairs)
        return;
    for (size_t i = list->count; i-- > 0;) {
        gg_match3_pair pair;
        memcpy(&pair, pairs + i, sizeof pair);
        gg_action swap = {
            .type = GG_ACTION_SWAP, .x = pair.x1, .y = pair.y1, .x2 = pair.x2, .y2 = pair.y2};
        memcpy(list->actions + i, &swap, sizeof swap);
    }
}

static void offer_plain_actions(const gg_game *game, action_list *list) {
    switch (gg_game_kind(game)) {
    case GG_GAME_2048:
        offer_moves((const gg_2048 *)game, list);
        break;
    case GG_GAME_MINES:
        offer_reveals((const gg_mines *)game, list);
        break;
    default:
        offer_swaps((const gg_match3 *)game, list);
    }
}

gg_status gg_game_legal_actions(const gg_game *game, gg_action *actions, size_t capacity,
                                size_t *count) {
    if (!game || !ggi_output_is_valid(actions, capacity, count))
        return GG_ERR_ARGUMENT;
    action_list list = {actions, capacity, 0};
    int32_t state = gg_game_state(game);
    if (state == GG_STATE_PLAYING)
        offer_plain_actions(game, &list);
    else if (state == GG_STATE_RESOLVING)
        offer_action(&list, (gg_action){.type = GG_ACTION_STEP});
    return ggi_output_status(actions, capacity, list.count, count);
}
