/* The fast path of one game against the plain rules: the same position, draws and events. */
#include "../../src/2048/fast_4x4.h"
#include "../../src/2048/judge.h"
#include "../../src/2048/play.h"
#include "../harness/harness.h"

#include <string.h>

enum { CELLS = 16 };

/* `fast` is played through the API, and `plain` by the plain rules alone. */
typedef struct twins {
    gg_2048 *fast;
    gg_2048 *plain;
    dice generators[2];
} twins;

static void create_twins(twins *pair, const gg_2048_rules *rules, uint64_t seed, bool own_generator,
                         gg_host host) {
    pair->generators[0] = pair->generators[1] = (dice){.seed = seed};
    host.size = sizeof host;
    host.random_below = own_generator ? dice_below : NULL;
    host.random_user = &pair->generators[0];
    require_ok(gg_2048_create(rules, seed, &host, &pair->fast, NULL));
    host.random_user = &pair->generators[1];
    require_ok(gg_2048_create(rules, seed, &host, &pair->plain, NULL));
}

static void destroy_twins(twins *pair) {
    gg_2048_destroy(pair->fast);
    gg_2048_destroy(pair->plain);
}

static void require_same_position(const twins *pair) {
    const gg_2048 *fast = pair->fast;
    const gg_2048 *plain = pair->plain;
    require_equal(gg_2048_legal_mask(fast), gg_2048_legal_mask(plain));
    require_equal(gg_2048_hash(fast), gg_2048_hash(plain));
    require_equal(fast->position.last_direction, plain->position.last_direction);
    require_equal(memcmp(&fast->core.random, &plain->core.random, sizeof(ggi_random)), 0);
    require_equal(pair->generators[0].seed, pair->generators[1].seed);
    require_equal(
        memcmp(ggi_tiles_of(&fast->core), ggi_tiles_of(&plain->core), ggi_tiles_size(CELLS)), 0);
}

static void require_same_events(const twins *pair) {
    size_t fast_count, plain_count;
    const gg_event *fast = gg_2048_events(pair->fast, &fast_count);
    const gg_event *plain = gg_2048_events(pair->plain, &plain_count);
    require_equal(fast_count, plain_count);
    require(fast_count == 0 || memcmp(fast, plain, fast_count * sizeof *fast) == 0,
            "the events differ");
}

static void move_twins(twins *pair, int32_t direction, bool spawns) {
    gg_status status = (spawns ? gg_2048_move : gg_2048_slide)(pair->fast, direction);
    bool legal = gg_2048_legal_mask(pair->plain) >> direction & 1;
    require_equal(status, legal ? GG_OK : GG_REJECTED);
    ggi_clear_events(&pair->plain->core);
    if (legal)
        ggi_2048_plain_advance(pair->plain, direction, spawns);
    require_same_position(pair);
    require_same_events(pair);
}

static void set_twins(twins *pair, const gg_2048_cell *cells) {
    require_ok(gg_2048_set_board(pair->fast, cells, CELLS));
    require_ok(gg_2048_set_board(pair->plain, cells, CELLS));
    require(ggi_2048_fits_fast_path(pair->fast), "the board is on the plain path");
    ggi_2048_judge(pair->plain);
    require_same_position(pair);
}

/* The target and the cap lie around tiles of `low_rank`. */
static gg_2048_rules roll_rules(dice *source, int32_t low_rank) {
    gg_2048_rules rules = {.size = sizeof rules, .width = 4, .height = 4};
    rules.base = roll(source, 1, 255);
    rules.double_percent = one_in(source, 4) ? 0 : roll(source, 1, 100);
    rules.start_tiles = roll(source, 0, CELLS);
    rules.stop_at_target = roll(source, 0, 1);
    if (!one_in(source, 3))
        rules.target = (int64_t)rules.base << (low_rank + roll(source, -1, 5));
    if (one_in(source, 2))
        rules.merge_cap = (int64_t)rules.base << (low_rank + roll(source, -1, 4));
    return rules;
}

START_TEST(every_line_of_five_values_slides_alike_in_every_place) {
    static const int64_t values[] = {0, 2, 4, 8, INT64_C(2) << 48};
    twins pair;
    create_twins(&pair, NULL, 1, false, (gg_host){0});
    for (int pattern = 0; pattern < 5 * 5 * 5 * 5; pattern++) {
        for (int place = 0; place < 4 * 4; place++) {
            int32_t direction = place % 4;
            int line = place / 4;
            gg_2048_cell cells[CELLS] = {0};
            for (int i = 0, digits = pattern; i < 4; i++, digits /= 5)
                cells[direction % 2 ? line * 4 + i : i * 4 + line].value = values[digits % 5];
            set_twins(&pair, cells);
            move_twins(&pair, direction, true);
        }
    }
    destroy_twins(&pair);
}
END_TEST

START_TEST(games_play_alike_under_any_rules_host_and_ranks) {
    dice source = {.seed = 5};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        int32_t low_rank = one_in(&source, 2) ? 1 : roll(&source, 1, GGI_2048_TOP_OF_PAIRS - 3);
        gg_2048_rules rules = roll_rules(&source, low_rank);
        gg_host host = {.flags = seed & 1 ? GG_HOST_HEADLESS : 0, .undo_limit = seed & 2};
        twins pair;
        create_twins(&pair, &rules, seed, seed & 4, host);
        gg_2048_cell cells[CELLS] = {0};
        for (int cell = 0; cell < CELLS; cell++)
            if (!one_in(&source, 4))
                cells[cell].value = (int64_t)rules.base << (low_rank + roll(&source, -1, 2));
        set_twins(&pair, cells);
        for (int turn = 0; turn < 60; turn++) {
            int32_t direction = roll(&source, GG_UP, GG_LEFT);
            move_twins(&pair, direction, !one_in(&source, 8));
        }
        destroy_twins(&pair);
    }
}
END_TEST

START_TEST(deals_are_alike) {
    dice source = {.seed = 6};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        gg_2048_rules rules = roll_rules(&source, 1);
        twins pair;
        create_twins(&pair, &rules, seed, seed & 1, (gg_host){.flags = GG_HOST_HEADLESS});
        require(ggi_2048_fits_fast_path(pair.fast), "the deal is on the plain path");
        memset(&pair.plain->position, 0, ggi_2048_position_size(CELLS));
        pair.plain->core.random = ggi_random_from(seed);
        pair.generators[1].seed = seed;
        ggi_2048_plain_start(pair.plain);
        require_same_position(&pair);
        destroy_twins(&pair);
    }
}
END_TEST

START_TEST(walls_that_come_and_go_change_the_path_and_not_the_play) {
    dice source = {.seed = 7};
    twins pair;
    create_twins(&pair, NULL, 1, false, (gg_host){0});
    for (int turn = 0; turn < 4000; turn++) {
        int32_t cell = turn / 8 % CELLS;
        gg_2048_cell edit = {.value = turn % 8 < 4 ? GG_2048_WALL : 0};
        require_ok(gg_2048_set_cell(pair.fast, cell % 4, cell / 4, &edit));
        require_ok(gg_2048_set_cell(pair.plain, cell % 4, cell / 4, &edit));
        require_equal(ggi_2048_fits_fast_path(pair.fast), edit.value == 0);
        move_twins(&pair, roll(&source, GG_UP, GG_LEFT), true);
    }
    destroy_twins(&pair);
}
END_TEST

/* Only the fast path reads the game's rows of cap and target ranks. Changing them behind the rules'
 * back therefore shows which path a call took. */
START_TEST(moves_and_deals_take_the_fast_path) {
    gg_host host = {
        .size = sizeof host, .flags = _i & 1 ? GG_HOST_HEADLESS : 0, .undo_limit = _i & 2 ? 1 : 0};
    gg_2048 *game;
    require_ok(gg_2048_create(NULL, 1, &host, &game, NULL));
    require_ok(gg_2048_set_board(game, (gg_2048_cell[CELLS]){{.value = 2}, {.value = 2}}, CELLS));
    memset(game->cap_ranks, 1, sizeof game->cap_ranks);
    require_ok(gg_2048_move(game, GG_RIGHT));
    require(gg_2048_score(game) == 0, "the plain rules made the move");
    memset(game->target_ranks, 1, sizeof game->target_ranks);
    ggi_2048_deal(&game->core);
    require(game->position.target_reached, "the plain rules made the deal");
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
#ifndef GGI_2048_FAST_PATH
    skip_tests("the fast path needs SSE2");
#endif
    tcase_add_test(tests, every_line_of_five_values_slides_alike_in_every_place);
    tcase_add_test(tests, games_play_alike_under_any_rules_host_and_ranks);
    tcase_add_test(tests, deals_are_alike);
    tcase_add_test(tests, walls_that_come_and_go_change_the_path_and_not_the_play);
    tcase_add_loop_test(tests, moves_and_deals_take_the_fast_path, 0, 4);
}
