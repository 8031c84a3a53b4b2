#include "expected.h"

#include "../../src/2048/ladder.h"

static size_t cells_of(const gg_game *game) {
    return (size_t)gg_game_width(game) * (size_t)gg_game_height(game);
}

static void add_counter(view *seen, int64_t number) {
    seen->counters[seen->counter_count++] = number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

static int32_t share(int64_t done, int64_t target) {
    if (done >= target)
        return GG_BATCH_FULL_PROGRESS;
    return done > 0 ? (int32_t)((long double)done * GG_BATCH_FULL_PROGRESS / (long double)target)
                    : 0;
}

static int32_t view_2048(const gg_2048 *game, size_t count, view *seen) {
    gg_2048_cell cells[16 * 16];
    gg_2048_rules rules;
    gg_2048_progress progress;
    require_ok(gg_2048_get_board(game, cells, count));
    require_ok(gg_2048_get_rules(game, &rules, sizeof rules));
    require_ok(gg_2048_get_progress(game, &progress, sizeof progress));
    ggi_2048_shape shape = ggi_2048_shape_of(&rules);
    for (size_t cell = 0; cell < count; cell++)
        ggi_2048_find_rank(&shape, cells[cell].value, &seen->cells[cell], NULL);
    seen->plane_count = 1;
    seen->action_count = 4;
    add_counter(seen, progress.moves_made);
    uint8_t largest;
    ggi_2048_find_rank(&shape, progress.largest_tile, &largest, NULL);
    if (progress.target_reached)
        return GG_BATCH_FULL_PROGRESS;
    return rules.target ? share(largest, shape.target_rank) : 0;
}

static int32_t view_mines(const gg_mines *game, size_t count, view *seen) {
    static gg_mines_cell cells[MOST_CELLS];
    gg_mines_rules rules;
    require_ok(gg_mines_get_board(game, cells, count));
    require_ok(gg_mines_get_rules(game, &rules, sizeof rules));
    int32_t open = 0;
    for (size_t cell = 0; cell < count; cell++) {
        seen->cells[cell] = cells[cell].kind;
        seen->cells[count + cell] = cells[cell].adjacent;
        open += cells[cell].kind == GG_MINES_OPEN;
    }
    seen->plane_count = 2;
    seen->action_count = (int32_t)count;
    add_counter(seen, gg_mines_remaining(game));
    add_counter(seen, (int32_t)count - rules.mines - open);
    add_counter(seen, gg_mines_lives_left(game));
    return share(open, (int32_t)count - rules.mines);
}

static void view_match3_cells(const gg_match3 *game, size_t count, view *seen) {
    static gg_match3_cell cells[MOST_CELLS];
    require_ok(gg_match3_get_board(game, cells, count));
    for (size_t i = 0; i < count; i++) {
        gg_match3_cell cell = cells[i];
        const uint8_t fields[] = {cell.color, cell.kind,  cell.terrain, cell.jelly, cell.lock,
                                  cell.crate, cell.floor, cell.piece,   cell.cover, cell.count};
        for (size_t plane = 0; plane < sizeof fields; plane++)
            seen->cells[plane * count + i] = fields[plane];
    }
    seen->plane_count = 10;
}

static int32_t view_match3(const gg_match3 *game, size_t count, view *seen) {
    gg_match3_rules rules;
    gg_match3_progress progress;
    require_ok(gg_match3_get_rules(game, &rules, sizeof rules));
    require_ok(gg_match3_get_progress(game, &progress, sizeof progress));
    view_match3_cells(game, count, seen);
    seen->action_count = (int32_t)count * (rules.specials == GG_MATCH3_SPECIALS_TAP ? 3 : 2);
    add_counter(seen, progress.moves_made);
    add_counter(seen, progress.moves_left);
    add_counter(seen, progress.time_left_ms);
    int32_t sum = 0;
    for (uint32_t i = 0; i < progress.goal_count; i++) {
        gg_match3_goal goal = progress.goals[i];
        add_counter(seen, goal.left);
        add_counter(seen, goal.target);
        add_counter(seen, goal.kind);
        add_counter(seen, goal.color ? goal.color : goal.piece ? goal.piece : goal.special);
        add_counter(seen, goal.partner);
        sum += share(goal.target - goal.left, goal.target);
    }
    return progress.goal_count ? sum / (int32_t)progress.goal_count : 0;
}

static int32_t number_of(const gg_game *game, const gg_action *action) {
    int32_t cell = action->y * gg_game_width(game) + action->x;
    if (action->type != GG_ACTION_SWAP)
        return action->type == GG_ACTION_MOVE ? (int32_t)action->value : cell;
    if (action->x == action->x2 && action->y == action->y2)
        return 2 * (int32_t)cells_of(game) + cell;
    return 2 * cell + (action->y2 > action->y);
}

static const gg_action *legal_actions(const gg_game *game, size_t *count) {
    static gg_action actions[3 * MOST_CELLS];
    require_ok(gg_game_legal_actions(game, actions, COUNT(actions), count));
    return actions;
}

void expect_view(const gg_game *game, view *seen) {
    size_t count = cells_of(game);
    require(count <= MOST_CELLS, "the board is too large");
    seen->counter_count = 0;
    add_counter(seen, gg_game_state(game));
    add_counter(seen, gg_game_score(game));
    int32_t *progress = &seen->counters[seen->counter_count++];
    if (gg_game_kind(game) == GG_GAME_2048)
        *progress = view_2048(gg_game_as_2048(game), count, seen);
    else if (gg_game_kind(game) == GG_GAME_MINES)
        *progress = view_mines(gg_game_as_mines(game), count, seen);
    else
        *progress = view_match3(gg_game_as_match3(game), count, seen);
    memset(seen->legal, 0, (size_t)seen->action_count);
    const gg_action *actions = legal_actions(game, &count);
    for (size_t i = 0; i < count; i++)
        seen->legal[number_of(game, &actions[i])] = 1;
}

gg_action numbered_action(const gg_game *game, int32_t number) {
    size_t count;
    const gg_action *actions = legal_actions(game, &count);
    for (size_t i = 0; i < count; i++)
        if (number_of(game, &actions[i]) == number)
            return actions[i];
    return (gg_action){0};
}
