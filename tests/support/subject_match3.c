#include "random_level.h"
#include "subject.h"

enum { MAX_CELLS = 32 * 32 };

static void add_random_goals(dice *source, gg_match3_rules *rules) {
    rules->goal_score = one_in(source, 3) ? roll(source, 1, 9000) : 0;
    rules->goal_jelly = one_in(source, 3);
    rules->goal_crates = one_in(source, 4);
    rules->goal_ingredients = one_in(source, 4);
    for (int32_t color = 0; color < rules->colors; color++)
        rules->goal_colors[color] = one_in(source, 5) ? roll(source, 1, 20) : 0;
}

static gg_match3_rules random_rules(dice *source) {
    gg_match3_rules rules;
    gg_match3_rules_init(&rules, sizeof rules, roll(source, 0, GG_MATCH3_PRESET_SPECIALS));
    if (one_in(source, 6))
        return rules;
    int32_t longest = one_in(source, 16) ? 32 : 8;
    rules.width = roll(source, 3, longest);
    rules.height = roll(source, 3, longest == 32 ? 200 / rules.width : longest);
    rules.height = rules.height < longest ? rules.height : longest;
    /* A large board of few colours runs every cascade to the cap, which has its own tests. */
    rules.colors = roll(source, rules.width * rules.height > 36 ? 5 : 3, 8);
    rules.specials = !one_in(source, 3);
    rules.move_limit = one_in(source, 3) ? roll(source, 1, 20) : 0;
    rules.time_limit_ms = one_in(source, 4) ? roll(source, 1, 4000) : 0;
    rules.scoring = roll(source, GG_MATCH3_BY_STEP, GG_MATCH3_BY_GROUP);
    for (int tier = 0; tier < 5; tier++)
        rules.tile_points[tier] = roll(source, 0, 100);
    rules.cascade_percent = one_in(source, 2) ? roll(source, 0, 200) : 0;
    if (one_in(source, 2))
        add_random_goals(source, &rules);
    return rules;
}

static gg_match3_cell random_tile(dice *source, int32_t colors) {
    gg_match3_cell cell = {.kind = GG_MATCH3_PLAIN};
    if (!one_in(source, 4))
        cell.kind = (uint8_t)roll(source, GG_MATCH3_ROW_STRIPE, GG_MATCH3_INGREDIENT);
    if (cell.kind < GG_MATCH3_COLOR_BOMB)
        cell.color = (uint8_t)roll(source, 1, colors);
    cell.lock = one_in(source, 6) ? (uint8_t)roll(source, 1, 2) : 0;
    return cell;
}

/* The first three cells stay open, so that there is always room for a line. */
static gg_match3_cell random_cell(dice *source, int32_t colors, int32_t index) {
    gg_match3_cell cell = {0};
    int32_t choice = roll(source, index < 3 ? 2 : 0, 7);
    if (choice < 2)
        cell.terrain = choice ? GG_MATCH3_WALL : GG_MATCH3_HOLE;
    else if (choice == 2)
        cell.crate = (uint8_t)roll(source, 1, 3);
    else if (choice > 3)
        cell = random_tile(source, colors);
    if (choice >= 2 && one_in(source, 3))
        cell.jelly = (uint8_t)roll(source, 1, 2);
    cell.tag = one_in(source, 8) ? (uint8_t)roll(source, 1, 255) : 0;
    return cell;
}

static gg_status set_random_board(gg_match3 *game, const gg_match3_rules *rules, dice *source) {
    gg_match3_cell cells[MAX_CELLS];
    int32_t count = rules->width * rules->height;
    int32_t rarity = roll(source, 1, 6);
    for (int32_t i = 0; i < count; i++)
        cells[i] =
            one_in(source, rarity) ? random_cell(source, rules->colors, i) : (gg_match3_cell){0};
    if (rules->goal_ingredients)
        cells[0] = (gg_match3_cell){.kind = GG_MATCH3_INGREDIENT};
    if (rules->goal_crates)
        cells[count - 1] = (gg_match3_cell){.crate = 1};
    if (rules->goal_jelly)
        cells[1].jelly = 1;
    return gg_match3_set_board(game, cells, (size_t)count);
}

gg_status create_plain_match3(dice *source, const gg_host *host, gg_game **game) {
    gg_match3_rules rules = random_rules(source);
    gg_match3 *made;
    gg_status status = gg_match3_create(&rules, (uint64_t)roll(source, 0, 9999), host, &made, NULL);
    if (status == GG_OK && !one_in(source, 4))
        status = set_random_board(made, &rules, source);
    if (status != GG_OK)
        gg_match3_destroy(made);
    *game = status == GG_OK ? gg_match3_game(made) : NULL;
    return status;
}

static gg_status create(dice *source, const gg_host *host, gg_game **game) {
    if (one_in(source, 2))
        return create_plain_match3(source, host, game);
    gg_match3 *made;
    gg_status status = create_random_level(source, host, &made);
    *game = gg_match3_game(made);
    return status;
}

/* No edit may change such a block. */
static bool holds_a_large_block(const gg_match3 *game, int32_t x, int32_t y) {
    gg_match3_cell cell;
    gg_match3_piece piece;
    gg_match3_get_cell(game, x, y, &cell);
    return gg_match3_get_piece(game, cell.piece, &piece, sizeof piece) == GG_OK &&
           piece.width * piece.height > 1;
}

static gg_status act_on_a_cell(gg_match3 *game, dice *source) {
    gg_match3_rules rules;
    gg_match3_get_rules(game, &rules, sizeof rules);
    int32_t x = roll(source, 0, rules.width - 1);
    int32_t y = roll(source, 0, rules.height - 1);
    int32_t choice = roll(source, 0, 3);
    if (choice == 0 || holds_a_large_block(game, x, y))
        return gg_match3_hit(game, x, y);
    if (choice == 1)
        return gg_match3_swap(game, x, y, (x + 1) % rules.width, y);
    gg_match3_cell cell = random_cell(source, rules.colors, y * rules.width + x);
    return gg_match3_set_cell(game, x, y, &cell);
}

static gg_status play_on(gg_match3 *game, dice *source) {
    gg_match3_pair swaps[3 * MAX_CELLS];
    size_t count;
    gg_match3_legal_swaps(game, swaps, sizeof swaps / sizeof *swaps, &count);
    if (count == 0)
        return one_in(source, 2) ? gg_match3_step(game) : gg_match3_settle(game);
    gg_match3_pair swap = swaps[roll(source, 0, (int32_t)count - 1)];
    return one_in(source, 2) ? gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2)
                             : gg_match3_swap(game, swap.x2, swap.y2, swap.x1, swap.y1);
}

static gg_status use_own_mechanic(gg_match3 *game, dice *source) {
    int32_t choice = roll(source, 0, 11);
    if (choice == 0)
        return gg_match3_end(game, one_in(source, 2) ? GG_STATE_WON : GG_STATE_LOST);
    if (choice < 5)
        return gg_match3_spend(game);
    int32_t x = roll(source, 0, 2);
    int32_t y = roll(source, 0, gg_game_height(gg_match3_game(game)) - 1);
    return gg_match3_exchange(game, x, y, 2 - x, gg_game_height(gg_match3_game(game)) - 1 - y);
}

static gg_status act(void *game, dice *source) {
    int32_t choice = roll(source, 0, 29);
    if (choice == 0)
        return gg_match3_shuffle(game);
    if (choice == 1) {
        uint32_t moves = (uint32_t)roll(source, 0, 5);
        return gg_match3_extend(game, moves, (uint32_t)roll(source, 0, 2000));
    }
    if (choice == 4)
        return use_own_mechanic(game, source);
    if (choice < 4)
        return gg_match3_tick(game, (uint32_t)roll(source, 0, 1000));
    return choice < 11 ? act_on_a_cell(game, source) : play_on(game, source);
}

static picture_cell look_at(gg_match3_cell cell) {
    return (picture_cell){.value = cell.color,
                          .tile = cell.tile,
                          .kind = cell.kind,
                          .piece = cell.kind ? cell.piece : 0,
                          .count = cell.count,
                          .layer_pieces = {[GG_LAYER_CRATE] = cell.crate ? cell.piece : 0,
                                           [GG_LAYER_JELLY] = cell.floor,
                                           [GG_LAYER_LOCK] = cell.cover},
                          .layers = {[GG_LAYER_WALL] = cell.terrain == GG_MATCH3_WALL,
                                     [GG_LAYER_HOLE] = cell.terrain == GG_MATCH3_HOLE,
                                     [GG_LAYER_CRATE] = cell.crate,
                                     [GG_LAYER_JELLY] = cell.jelly,
                                     [GG_LAYER_LOCK] = cell.lock,
                                     [GG_LAYER_TAG] = cell.tag}};
}

static void look(const void *game, picture *view) {
    gg_match3_rules rules;
    gg_match3_progress progress;
    gg_match3_cell cells[MAX_CELLS];
    gg_match3_get_rules(game, &rules, sizeof rules);
    gg_match3_get_progress(game, &progress, sizeof progress);
    gg_match3_get_board(game, cells, MAX_CELLS);
    picture_reset(view, rules.width, rules.height);
    view->state = gg_match3_state(game);
    view->score = gg_match3_score(game);
    view->counters[GG_COUNTER_MOVES_LEFT] = progress.moves_left;
    view->counters[GG_COUNTER_TIME_LEFT_MS] = progress.time_left_ms;
    view->counters[GG_COUNTER_STARS] = rules.stars[0] ? progress.stars : -1;
    for (uint32_t i = 0; i < progress.goal_count; i++) {
        gg_match3_goal goal = progress.goals[i];
        view->goals_left[i] = goal.left;
        view->goals[i] =
            (picture_goal){goal.kind, goal.piece, goal.color + goal.special, goal.partner};
    }
    for (int32_t i = 0; i < rules.width * rules.height; i++)
        view->cells[i] = look_at(cells[i]);
}

const subject subject_match3 = {"match3", create, act, look};
