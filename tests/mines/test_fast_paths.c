/* Each fast path gives what its plain rule gives, and is shown to have been taken. */
#include "../../src/mines/ending.h"
#include "../../src/mines/fast_ending.h"
#include "../../src/mines/fast_neighbors.h"
#include "../../src/mines/fast_scatter.h"
#include "boards.h"

START_TEST(inner_cells_have_the_plain_neighbors) {
    gg_mines_rules rules = rules_of(5, 6, 0, _i, GG_MINES_FIRST_ANY);
    int inner_cells = 0;
    for (uint32_t cell = 0; cell < 5 * 6; cell++) {
        ggi_mines_neighbors plain;
        ggi_mines_neighbors fast;
        ggi_mines_list_neighbors(&rules, (int32_t)cell % 5, (int32_t)cell / 5, &plain);
        ggi_mines_find_neighbors(&rules, cell, &fast);
        require_equal(fast.count, plain.count);
        ck_assert_mem_eq(fast.cells, plain.cells, plain.count * sizeof *plain.cells);
        inner_cells += ggi_mines_is_inner(&rules, cell % 5, cell / 5);
    }
    require_equal(inner_cells, 3 * 4);
}
END_TEST

static uint32_t draw_as_built_in(void *random, uint32_t bound) {
    return ggi_random_below(random, bound);
}

/* A caller's generator keeps a game to the plain rule. The hash covers every cell's number. */
START_TEST(a_dense_layout_is_the_plain_one) {
    dice source = {.seed = 2};
    int fast_games = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        int32_t width = roll(&source, 6, 35);
        int32_t height = roll(&source, 2, 12);
        int32_t mines = roll(&source, 0, width * height - 9);
        gg_mines_rules rules = rules_of(width, height, mines, _i, (int32_t)seed % 3);
        ggi_random random = ggi_random_from(seed);
        gg_host host = {
            .size = sizeof host, .random_below = draw_as_built_in, .random_user = &random};
        gg_mines *plain = game_under(rules, seed, &host);
        gg_mines *fast = game_under(rules, seed, NULL);
        int32_t cell = roll(&source, 0, width * height - 1);
        require_ok(gg_mines_reveal(plain, cell % width, cell / width));
        require_ok(gg_mines_reveal(fast, cell % width, cell / width));
        require(gg_mines_hash(fast) == gg_mines_hash(plain), "seed %d differs", (int)seed);
        require_same_bytes(&fast->core.random, &random, sizeof random);
        require(!ggi_mines_can_scatter_fast(plain, NULL), "both games took the fast path");
        fast_games += ggi_mines_can_scatter_fast(fast, NULL);
        gg_mines_destroy(plain);
        gg_mines_destroy(fast);
    }
    ck_assert_int_gt(fast_games, 700);
}
END_TEST

enum { SIDE = 200, CELLS = SIDE * SIDE };

static void step_on_a_mine(gg_mines *game) {
    int32_t mine = 0;
    while (!ggi_mines_is_mine(game, (size_t)mine) || ggi_mines_kinds(game)[mine] == GG_MINES_FLAG)
        mine++;
    require_ok(gg_mines_reveal(game, mine % SIDE, mine / SIDE));
    require_equal(gg_mines_state(game), GG_STATE_LOST);
}

START_TEST(the_ending_gives_every_cell_its_final_kind) {
    dice source = {.seed = 1};
    gg_mines *game = game_under(rules_of(SIDE, SIDE, 60, _i, GG_MINES_FIRST_ANY), 1, NULL);
    for (int i = 0; i < 60; i++) {
        int32_t cell = roll(&source, 0, CELLS - 1);
        require_ok(gg_mines_flag(game, cell % SIDE, cell / SIDE));
    }
    step_on_a_mine(game);
    for (uint32_t cell = 0; cell < CELLS; cell++)
        require_equal(ggi_mines_kinds(game)[cell], ggi_mines_final_kind(game, cell));
    gg_mines_destroy(game);
}
END_TEST

/* A search of the whole board would find this flag, which is kept out of the index. */
START_TEST(the_ending_visits_only_the_indexed_cells) {
    static const uint8_t is_mine[CELLS] = {1};
    gg_mines *game = game_under(rules_of(SIDE, SIDE, 1, 0, GG_MINES_FIRST_ANY), 1, NULL);
    require_ok(gg_mines_set_layout(game, is_mine, CELLS));
    ggi_mines_kinds(game)[CELLS - 1] = GG_MINES_FLAG;
    step_on_a_mine(game);
    require_equal(ggi_mines_final_kind(game, CELLS - 1), GG_MINES_WRONG_FLAG);
    require_equal(ggi_mines_kinds(game)[CELLS - 1], GG_MINES_FLAG);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, inner_cells_have_the_plain_neighbors, 0, GG_MINES_HEX + 1);
    tcase_add_loop_test(tests, a_dense_layout_is_the_plain_one, 0, GG_MINES_HEX + 1);
    tcase_add_loop_test(tests, the_ending_gives_every_cell_its_final_kind, 0, GG_MINES_HEX + 1);
    tcase_add_test(tests, the_ending_visits_only_the_indexed_cells);
}
