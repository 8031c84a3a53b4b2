#include "calls.h"

#include <stdlib.h>
#include <string.h>

static gg_action action_at_any_cell(const gg_game *game, dice *source, uint32_t type) {
    gg_action action = {.type = type};
    action.x = (int16_t)roll(source, 0, gg_game_width(game) - 1);
    action.y = (int16_t)roll(source, 0, gg_game_height(game) - 1);
    return action;
}

/* Gives one cell what another holds, which the rules are sure to allow. */
static gg_action pick_edit(const gg_game *game, dice *source) {
    gg_action from = action_at_any_cell(game, source, 0);
    gg_action edit = action_at_any_cell(game, source, GG_ACTION_SET_CELL);
    if (gg_game_as_2048(game)) {
        gg_2048_cell cell;
        gg_2048_get_cell(gg_game_as_2048(game), from.x, from.y, &cell);
        cell.tile = 0;
        memcpy(edit.cell, &cell, sizeof cell);
    } else {
        gg_match3_cell cell;
        gg_match3_get_cell(gg_game_as_match3(game), from.x, from.y, &cell);
        cell.tile = 0;
        memcpy(edit.cell, &cell, sizeof cell);
    }
    return edit;
}

static gg_action pick_extra(const gg_game *game, dice *source) {
    static const uint32_t of_mines[] = {GG_ACTION_FLAG, GG_ACTION_FLAG, GG_ACTION_FLAG,
                                        GG_ACTION_CHORD, GG_ACTION_FLAG_CHORD};
    int32_t choice = roll(source, 0, 4);
    if (gg_game_as_mines(game))
        return action_at_any_cell(game, source, of_mines[choice]);
    if (choice == 0)
        return pick_edit(game, source);
    if (gg_game_as_2048(game))
        return (gg_action){.type = GG_ACTION_SLIDE, .value = choice - 1};
    if (choice == 1)
        return (gg_action){.type = GG_ACTION_EXTEND, .value = 2, .value2 = 300};
    if (gg_game_state(game) == GG_STATE_RESOLVING && choice == 2)
        return (gg_action){.type = GG_ACTION_SETTLE};
    if (choice == 3 && one_in(source, 3))
        return (gg_action){.type = GG_ACTION_SPEND};
    if (choice == 3 && one_in(source, 20))
        return (gg_action){.type = GG_ACTION_END, .value = GG_STATE_WON};
    return action_at_any_cell(game, source, choice == 3 ? GG_ACTION_EXCHANGE : GG_ACTION_HIT);
}

static gg_action pick_action(const gg_game *game, dice *source) {
    static _Thread_local gg_action legal[3 * PICTURE_CELLS];
    size_t count = 0;
    gg_game_legal_actions(game, legal, sizeof legal / sizeof *legal, &count);
    if (one_in(source, 10))
        return (gg_action){.type = GG_ACTION_DRAW, .value = roll(source, 1, 1000)};
    if (count == 0 || one_in(source, 2))
        return pick_extra(game, source);
    return legal[roll(source, 0, (int32_t)count - 1)];
}

/* Each action is picked for the position that those before it reach on a clone. */
size_t pick_list(const gg_game *game, dice *source, gg_action list[LONGEST_PICKED_LIST]) {
    gg_game *ahead;
    if (gg_game_clone(game, &(gg_host){sizeof(gg_host), .flags = GG_HOST_HEADLESS}, &ahead))
        abort();
    size_t count = (size_t)roll(source, 2, LONGEST_PICKED_LIST);
    for (size_t i = 0; i < count; i++) {
        list[i] = pick_action(ahead, source);
        gg_game_apply(ahead, &list[i], 1);
    }
    gg_game_destroy(ahead);
    return count;
}

/* The layout stays as it is, which always fits what is open. */
static gg_status move_mines_in_place(gg_mines *game) {
    uint8_t is_mine[PICTURE_CELLS] = {0};
    gg_mines_get_layout(game, is_mine, PICTURE_CELLS);
    int32_t cells = gg_game_width(gg_mines_game(game)) * gg_game_height(gg_mines_game(game));
    return gg_mines_move_mines(game, is_mine, (size_t)cells);
}

gg_status make_any_move(gg_game *game, dice *source) {
    gg_action list[LONGEST_PICKED_LIST];
    uint32_t number;
    int32_t choice = roll(source, 0, 39);
    if (choice < 5)
        return gg_game_undo(game);
    if (choice < 8)
        return gg_game_redo(game);
    if (choice < 14)
        return gg_game_apply(game, list, pick_list(game, source, list));
    if (choice == 14)
        return gg_game_draw(game, UINT32_MAX >> roll(source, 0, 31), &number);
    if (choice == 15 && one_in(source, 3))
        return gg_game_reseed(game, ~(uint64_t)roll(source, 0, 99));
    if (choice == 16 && gg_game_as_mines(game))
        return move_mines_in_place(gg_game_as_mines(game));
    if (choice < 20)
        return gg_game_apply(
            game, &(gg_action){.type = GG_ACTION_TICK, .value = roll(source, 0, 200)}, 1);
    return subject_of(game)->act(game, source);
}
