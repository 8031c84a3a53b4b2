#include "subject.h"

static gg_2048_rules random_rules(dice *source) {
    gg_2048_rules rules;
    gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC);
    if (one_in(source, 4))
        return rules;
    if (!one_in(source, 3)) {
        int32_t longest = one_in(source, 6) ? 16 : 5;
        rules.width = roll(source, 2, longest);
        rules.height = roll(source, 2, longest);
    }
    rules.base = one_in(source, 2) ? 2 : roll(source, 1, 255);
    rules.double_percent = one_in(source, 3) ? 0 : roll(source, 1, 100);
    rules.start_tiles = roll(source, 1, 4);
    rules.target = one_in(source, 4) ? 0 : (int64_t)rules.base * roll(source, 1, 40);
    rules.stop_at_target = one_in(source, 3);
    rules.merge_cap = one_in(source, 3) ? (int64_t)rules.base * roll(source, 1, 20) : 0;
    rules.merge = one_in(source, 2) ? GG_2048_MERGE_PAIRS
                                    : roll(source, GG_2048_MERGE_TRIPLES, GG_2048_MERGE_FIBONACCI);
    return rules;
}

/* The value so many rungs above the base, or the top one if the ladder is shorter. */
static int64_t tile_value(const gg_2048_rules *rules, int32_t rungs) {
    uint64_t value = (uint64_t)rules->base;
    for (uint64_t below = value; rungs > 0; rungs--) {
        uint64_t rises[] = {value, 2 * value, below};
        if (rises[rules->merge] > INT64_MAX - value)
            break;
        below = value;
        value += rises[rules->merge];
    }
    return (int64_t)value;
}

static gg_2048_cell random_cell(dice *source, const gg_2048_rules *rules) {
    if (one_in(source, 2))
        return (gg_2048_cell){0};
    if (one_in(source, 5))
        return (gg_2048_cell){.value = GG_2048_WALL};
    int32_t top = rules->merge == GG_2048_MERGE_PAIRS ? 48 : 90;
    int32_t rungs = one_in(source, 20) ? roll(source, top - 1, top) : roll(source, 0, 3);
    return (gg_2048_cell){.value = tile_value(rules, rungs)};
}

static gg_status set_random_board(gg_2048 *game, const gg_2048_rules *rules, dice *source) {
    gg_2048_cell cells[16 * 16];
    size_t count = (size_t)rules->width * (size_t)rules->height;
    for (size_t i = 0; i < count; i++)
        cells[i] = random_cell(source, rules);
    return gg_2048_set_board(game, cells, count);
}

static gg_status create(dice *source, const gg_host *host, gg_game **game) {
    gg_2048_rules rules = random_rules(source);
    gg_2048 *made;
    gg_status status = gg_2048_create(&rules, (uint64_t)roll(source, 0, 9999), host, &made, NULL);
    if (status == GG_OK && one_in(source, 3))
        status = set_random_board(made, &rules, source);
    if (status != GG_OK)
        gg_2048_destroy(made);
    *game = status == GG_OK ? gg_2048_game(made) : NULL;
    return status;
}

static gg_status act(void *game, dice *source) {
    if (one_in(source, 12)) {
        gg_2048_rules rules;
        gg_2048_get_rules(game, &rules, sizeof rules);
        int32_t x = roll(source, 0, rules.width - 1);
        int32_t y = roll(source, 0, rules.height - 1);
        gg_2048_cell cell = random_cell(source, &rules);
        return gg_2048_set_cell(game, x, y, &cell);
    }
    int32_t direction = roll(source, GG_UP, GG_LEFT);
    return one_in(source, 12) ? gg_2048_slide(game, direction) : gg_2048_move(game, direction);
}

static void look(const void *game, picture *view) {
    gg_2048_rules rules;
    gg_2048_progress progress;
    gg_2048_cell cells[16 * 16];
    gg_2048_get_rules(game, &rules, sizeof rules);
    gg_2048_get_progress(game, &progress, sizeof progress);
    gg_2048_get_board(game, cells, sizeof cells / sizeof *cells);
    picture_reset(view, rules.width, rules.height);
    view->state = gg_2048_state(game);
    view->score = gg_2048_score(game);
    view->goals_left[0] = !progress.target_reached;
    for (int32_t i = 0; i < rules.width * rules.height; i++) {
        bool is_wall = cells[i].value == GG_2048_WALL;
        view->cells[i].layers[GG_LAYER_WALL] = is_wall;
        view->cells[i].value = is_wall ? 0 : cells[i].value;
        view->cells[i].tile = cells[i].tile;
    }
}

const subject subject_2048 = {"2048", create, act, look};
