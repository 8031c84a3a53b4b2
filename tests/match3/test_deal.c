/* Deals, shuffles, recolouring and the cap on cascades, with fair and constant generators. */
#include "fixture.h"

static uint32_t constant_below(void *user, uint32_t bound) {
    (void)bound;
    return *(uint32_t *)user;
}

/* The built-in generator for 0, and otherwise one that always gives the same answer. */
static gg_host host_number(int number) {
    static uint32_t answers[] = {0, 0, 1, 5, UINT32_MAX};
    return (gg_host){.size = sizeof(gg_host),
                     .random_below = number ? constant_below : NULL,
                     .random_user = &answers[number]};
}

enum { HOSTS = 5 };

START_TEST(every_deal_is_playable) {
    static const int32_t sides[] = {3, 4, 5, 9, 32};
    gg_host host = host_number(_i);
    gg_match3_rules rules = rules_of(level("preset: classic"));
    for (int i = 0; i < 25 * 6; i++) {
        rules.width = sides[i % 5];
        rules.height = sides[i / 5 % 5];
        rules.colors = 3 + i / 25;
        gg_match3 *game;
        require_ok(gg_match3_create(&rules, 0, &host, &game, NULL));
        for (uint64_t seed = 1; seed < (_i ? 2 : 20); seed++) {
            require_playable(game);
            require_ok(gg_match3_restart(game, seed));
        }
        gg_match3_destroy(game);
    }
}
END_TEST

START_TEST(a_deal_draws_among_the_colours_that_make_no_line) {
    script lines = {0};
    gg_match3 *game = hosted_level("colors: 4/width: 4/height: 3", scripted_host(&lines));
    ck_assert_str_eq(letters(game), "AABA/AABA/BBAB");
    static const uint32_t bounds[] = {4, 4, 3, 4, 4, 4, 3, 4, 3, 3, 3, 3};
    require_equal(lines.draws, COUNT(bounds));
    require_same_bytes(lines.bounds, bounds, sizeof bounds);
}
END_TEST

static const char *const tight_levels[] = {
    "colors: 8/board:/?? ?/?##/###",
    "colors: 8/board:/??_/_? ?/?? ?/lock:/11./.../111",
    "colors: 3/board:/????????? ?/????????? ?/???CC???CC/????????? ?/????????? ?/???CC???CC",
    "colors: 3/board:/?A?B?/B???A/??C? ?/A???B/?B?A?",
};

START_TEST(a_deal_finds_its_way_around_given_cells) {
    for (int i = 0; i < COUNT(tight_levels); i++) {
        gg_match3 *game = hosted_level(tight_levels[i], host_number(_i));
        for (uint64_t seed = 0; seed < (_i ? 1 : 300); seed++) {
            require_ok(gg_match3_restart(game, seed));
            require_playable(game);
        }
    }
}
END_TEST

START_TEST(dealt_colours_are_equally_likely) {
    long counts[6] = {0};
    gg_match3 *game = hosted_level("preset: classic", host_number(0));
    for (uint64_t seed = 0; seed < 6000; seed++) {
        require_ok(gg_match3_restart(game, seed));
        counts[cell_of(game, 4, 4).color - 1]++;
    }
    require_uniform(counts, 6);
}
END_TEST

/* The sum over the tiles of something that tells them apart. */
static uint64_t sum_tiles(const gg_match3 *game) {
    gg_match3_cell cells[MAX_CELLS] = {{0}};
    uint64_t sum = 0;
    require_ok(gg_match3_get_board(game, cells, MAX_CELLS));
    for (int i = 0; i < MAX_CELLS; i++) {
        uint64_t tile = cells[i].tile * 256 + cells[i].color * 16u + cells[i].kind;
        sum += tile * tile * tile;
    }
    return sum;
}

static const char *const dead_levels[] = {
    "ABC/BCA/CAB", "ABC/DEF/GAA", "~~~~~~~/~~~~~~~/~~~~~~~/~~~~~~~", "A#B/A#C/B#A/C#D/D#E/EFG"};

START_TEST(a_dead_board_is_shuffled_by_a_step) {
    for (int i = 0; i < COUNT(dead_levels); i++) {
        gg_match3 *game = hosted_level(dead_levels[i], host_number(_i));
        for (uint64_t seed = 0; seed < (_i ? 1 : 100); seed++) {
            require_ok(gg_match3_restart(game, seed));
            uint64_t tiles = sum_tiles(game);
            require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
            require_ok(gg_match3_step(game));
            require_equal(count_of(game, GG_EVENT_SHUFFLE), 1);
            require(sum_tiles(game) == tiles, "%s has other tiles", dead_levels[i]);
            require_playable(game);
        }
    }
}
END_TEST

START_TEST(the_booster_shuffles_any_board_with_the_same_tiles) {
    static const char *const crowded[] = {
        "colors: 3/width: 32/height: 32",
        "AABAABAAB/ABAABAABA/BAABAABAA/AABAABAAB/ABAABAABA/BAABAABAA/AABAABAAB/ABAABAABA"};
    for (int i = 0; i < COUNT(crowded); i++) {
        gg_match3 *game = hosted_level(crowded[i], host_number(_i));
        uint64_t tiles = sum_tiles(game);
        require_ok(gg_match3_shuffle(game));
        require(sum_tiles(game) == tiles, "it has other tiles");
        require_playable(game);
    }
}
END_TEST

START_TEST(a_shuffle_leaves_locked_tiles_and_ingredients) {
    gg_match3 *game =
        level("move_limit: 4/board:/@B? ?/?A+? ?/??? ?/??? ?/lock:/.1../..../..../....");
    for (int i = 0; i < 20; i++) {
        require_ok(gg_match3_shuffle(game));
        require(count_of(game, GG_EVENT_MOVE) > 3, "hardly anything moved");
        require_same_bytes(letters(game), "@B", 2);
        require_equal(cell_of(game, 1, 0).tile, 2);
    }
    require_equal(progress_of(game).moves_left, 4);
}
END_TEST

START_TEST(tiles_that_no_shuffle_helps_are_recoloured) {
    gg_match3 *game = hosted_level("board:/ABC/DEF/GHA/lock:/1../.../...", host_number(_i));
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_SHUFFLE), 1);
    require_equal(count_of(game, GG_EVENT_MOVE), 0);
    require_equal(cell_of(game, 0, 0).color, 1);
    require_equal(cell_of(game, 2, 2).tile, 9);
    require_playable(game);
}
END_TEST

START_TEST(a_board_that_nothing_helps_ends_the_game) {
    gg_match3 *game = level(_i ? "goal_score: 5/board:/ABC/###/BCA" : "ABC/###/BCA");
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), _i ? GG_STATE_LOST : GG_STATE_OVER);
    ck_assert_str_eq(letters(game), "ABC/###/BCA");
    require_equal(gg_match3_extend(game, 5, 5), GG_REJECTED);
}
END_TEST

START_TEST(an_endless_cascade_is_cut_short_after_256_steps) {
    gg_match3 *game = hosted_level(
        _i ? "AAA~/~~~~/~~~~" : "preset: specials/colors: 3/width: 16/height: 16", host_number(_i));
    dice source = {0};
    int steps = 0;
    for (int move = 0; move < 50 && steps < 256; move++) {
        if (gg_match3_state(game) == GG_STATE_PLAYING)
            swap_at_random(game, &source);
        for (steps = 0; gg_match3_state(game) == GG_STATE_RESOLVING; steps++)
            require_ok(gg_match3_step(game));
    }
    require_equal(steps, 256);
    require_equal(count_of(game, GG_EVENT_SHUFFLE), 1);
    require_playable(game);
}
END_TEST

START_TEST(the_cap_recolours_locked_tiles_and_drops_blasts) {
    gg_match3 *game = hosted_level(
        "board:/BBB~~~~/~~~~~~~/~~~~~~~/lock:/[255][255][255]..../......./.......", host_number(1));
    for (int step = 0; step < 255; step++)
        require_ok(gg_match3_step(game));
    for (int32_t x = 0; x < 3; x++)
        require_ok(gg_match3_set_cell(game, x, 0, &(gg_match3_cell){.color = 2, .lock = 9}));
    for (int32_t y = 0; y < 3; y++) {
        gg_match3_cell cell = {.color = 2, .kind = y < 2 ? GG_MATCH3_PLAIN : GG_MATCH3_WRAPPED};
        require_ok(gg_match3_set_cell(game, 6, y, &cell));
    }
    require_ok(gg_match3_step(game));
    require_playable(game);
    require_equal(cell_of(game, 0, 0).lock, 8);
    require_equal(cell_of(game, 6, 2).kind, GG_MATCH3_PLAIN);
}
END_TEST

/* Many deals of this board line up only by a swap with the heavy tile, which is no legal one. */
START_TEST(a_deal_knows_which_tiles_cannot_be_swapped) {
    gg_match3 *game = level_with("colors: 4/piece hh: tile heavy", "..../.h../....");
    for (uint64_t seed = 0; seed < 200; seed++) {
        require_ok(gg_match3_set_cell(game, 1, 1, &(gg_match3_cell){.color = 1}));
        require_ok(gg_match3_restart(game, seed));
        require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_deal_knows_which_tiles_cannot_be_swapped);
    tcase_add_loop_test(tests, every_deal_is_playable, 0, HOSTS);
    tcase_add_test(tests, a_deal_draws_among_the_colours_that_make_no_line);
    tcase_add_loop_test(tests, a_deal_finds_its_way_around_given_cells, 0, HOSTS);
    tcase_add_test(tests, dealt_colours_are_equally_likely);
    tcase_add_loop_test(tests, a_dead_board_is_shuffled_by_a_step, 0, HOSTS);
    tcase_add_loop_test(tests, the_booster_shuffles_any_board_with_the_same_tiles, 0, HOSTS);
    tcase_add_test(tests, a_shuffle_leaves_locked_tiles_and_ingredients);
    tcase_add_loop_test(tests, tiles_that_no_shuffle_helps_are_recoloured, 0, HOSTS);
    tcase_add_loop_test(tests, a_board_that_nothing_helps_ends_the_game, 0, 2);
    tcase_add_loop_test(tests, an_endless_cascade_is_cut_short_after_256_steps, 0, HOSTS);
    tcase_add_test(tests, the_cap_recolours_locked_tiles_and_drops_blasts);
}
