/* The solver's fast path against its plain one. */
#include "../../src/2048_solver/solver.h"
#include "../harness/harness.h"

#include <string.h>

static const struct {
    int32_t double_percent;
    int64_t merge_cap;
} variants[] = {{10, 0}, {0, 0}, {100, 0}, {60, 64}};

static gg_2048_rules variant(int number) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.double_percent = variants[number].double_percent;
    rules.merge_cap = variants[number].merge_cap;
    return rules;
}

static void require_same_slide(const gg_2048_solver *solver, const uint8_t *ranks,
                               int32_t direction) {
    uint8_t slid[GGI_2048_PACKED_CELLS];
    ggi_2048_trace trace;
    memcpy(slid, ranks, sizeof slid);
    ggi_2048_slide(&solver->shape, slid, direction, &trace);
    if (!memchr(slid, GGI_2048_PACKED_MAX_RANK + 1, sizeof slid))
        require_equal(ggi_2048_packed_slide(solver->rows, ggi_2048_pack(ranks), direction),
                      ggi_2048_pack(slid));
}

START_TEST(every_row_slides_and_is_appraised_alike) {
    gg_2048_rules rules = variant(_i);
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create(&rules, NULL, &solver, NULL));
    for (unsigned row = 0; row < 1 << 16; row++) {
        uint8_t ranks[GGI_2048_PACKED_CELLS];
        for (unsigned cell = 0; cell < GGI_2048_PACKED_CELLS; cell++)
            ranks[cell] = (row * (2 * (cell / 4) + 1)) >> 4 * (cell % 4) & 15;
        require_equal(ggi_2048_packed_appraise(solver->rows, ggi_2048_pack(ranks)),
                      ggi_2048_appraise(&solver->prices, &solver->shape, ranks));
        for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
            require_same_slide(solver, ranks, direction);
    }
    gg_2048_solver_destroy(solver);
}
END_TEST

/* Returns whether the solver chose the fast path. */
static bool require_same_search(gg_2048_solver *solver, const gg_2048 *game, int depth) {
    ggi_2048_search fast;
    ggi_2048_solver_prepare(solver, game, &fast);
    ggi_2048_search plain = fast;
    plain.rows = NULL;
    int64_t fast_values[4];
    int64_t plain_values[4];
    require(ggi_2048_value_moves(&fast, depth, fast_values), "over budget");
    require(ggi_2048_value_moves(&plain, depth, plain_values), "over budget");
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        require_equal(fast_values[direction], plain_values[direction]);
    require_equal(fast.positions_left, plain.positions_left);
    return fast.rows != NULL;
}

START_TEST(searches_agree_move_for_move) {
    gg_2048_rules rules = variant(_i);
    gg_2048_solver *solver;
    gg_2048 *game;
    require_ok(gg_2048_solver_create(&rules, NULL, &solver, NULL));
    require_ok(gg_2048_create(&rules, 5, NULL, &game, NULL));
    int32_t direction;
    for (int move = 0; move < 600 && gg_2048_solver_hint(solver, game, 0, &direction) == GG_OK;
         move++) {
        int depth = move % 100 == 99 ? 4 : move % 20 == 19 ? 3 : move % 3;
        require(require_same_search(solver, game, depth), "move %d is on the plain path", move);
        require_ok(gg_2048_move(game, direction));
    }
    gg_2048_destroy(game);
    gg_2048_solver_destroy(solver);
}
END_TEST

static const struct {
    const char *text;
    bool packs;
} limits[] = {
    {"32768 16384 8192 4096\n. . . 2048\n. . . .\n. . 2 2", true},
    {"32768 16384 8192 8192\n. . . .\n. . . .\n. . 2 2", false},
    {"32768 # . .\n. . . .\n. . . .\n. . 2 2", false},
    {"stop_at_target: yes\nboard:\n1024 512 . .\n. . . .\n. . . .\n. . 2 2", true},
    {"stop_at_target: yes\nboard:\n1024 512 512 .\n. . . .\n. . . .\n. . 2 2", false},
    {"merge_cap: 8\nboard:\n8 8 . .\n. . . .\n. . . .\n. . 2 2", false},
};

START_TEST(the_fast_path_ends_where_it_could_be_wrong) {
    gg_2048_solver *solver;
    gg_2048 *game;
    require_ok(gg_2048_solver_create(NULL, NULL, &solver, NULL));
    require_ok(gg_2048_from_text(limits[_i].text, strlen(limits[_i].text), 1, NULL, &game, NULL));
    require_equal(require_same_search(solver, game, 2), limits[_i].packs);
    gg_2048_destroy(game);
    gg_2048_solver_destroy(solver);
}
END_TEST

/* The tables have the prices of features built in, so only the plain path would miss them. */
START_TEST(hints_take_the_fast_path) {
    gg_2048_solver *whole, *tables_only;
    gg_2048 *game;
    require_ok(gg_2048_solver_create(NULL, NULL, &whole, NULL));
    require_ok(gg_2048_solver_create(NULL, NULL, &tables_only, NULL));
    memset(tables_only->prices.features, 0, sizeof tables_only->prices.features);
    require_ok(gg_2048_create(NULL, 5, NULL, &game, NULL));
    for (int move = 0; move < 100; move++) {
        int32_t expected, direction;
        require_ok(gg_2048_solver_hint(whole, game, 2, &expected));
        require_ok(gg_2048_solver_hint(tables_only, game, 2, &direction));
        require_equal(direction, expected);
        require_ok(gg_2048_move(game, direction));
    }
    gg_2048_destroy(game);
    gg_2048_solver_destroy(tables_only);
    gg_2048_solver_destroy(whole);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, hints_take_the_fast_path);
    tcase_add_loop_test(tests, every_row_slides_and_is_appraised_alike, 0, COUNT(variants));
    tcase_add_loop_test(tests, searches_agree_move_for_move, 0, COUNT(variants));
    tcase_add_loop_test(tests, the_fast_path_ends_where_it_could_be_wrong, 0, COUNT(limits));
}
