/* The solver's fast paths against its plain one. */
#include "../../src/2048_solver/plain.h"
#include "../../src/2048_solver/solver.h"
#include "../2048/boards.h"

static const char *const table_rules[] = {
    "preset: classic",     "double_percent: 0",
    "double_percent: 100", "double_percent: 60\nmerge_cap: 64",
    "merge: triples",      "merge: fibonacci"};

static gg_2048_solver *solver_for(const gg_2048 *game) {
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create_for(game, NULL, &solver, NULL));
    return solver;
}

/* A slide that makes a tile too large to pack is one that the tables are never asked for. */
static void require_same_moves(ggi_2048_search *search, const ggi_2048_board *board) {
    ggi_2048_board packed = {.packed = ggi_2048_pack(board->ranks, GGI_2048_PACKED_CELLS)};
    ggi_2048_board fast[4], plain[4];
    int64_t fast_values[4], plain_values[4];
    ggi_2048_table_path.try_moves(search, &packed, fast, fast_values);
    ggi_2048_plain_path.try_moves(search, board, plain, plain_values);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        const uint8_t *slid = plain[direction].ranks;
        if (memchr(slid, GGI_2048_PACKED_MAX_RANK + 1, GGI_2048_PACKED_CELLS))
            continue;
        require_equal(fast[direction].packed, ggi_2048_pack(slid, GGI_2048_PACKED_CELLS));
        require_equal(fast_values[direction], plain_values[direction]);
    }
}

START_TEST(every_row_slides_and_is_appraised_alike) {
    gg_2048 *game = game_from(table_rules[_i], NULL);
    gg_2048_solver *solver = solver_for(game);
    ggi_2048_search search;
    ggi_2048_solver_prepare(solver, game, &search);
    for (unsigned row = 0; row < GGI_2048_PACKED_ROWS; row++) {
        ggi_2048_board board;
        for (unsigned cell = 0; cell < GGI_2048_PACKED_CELLS; cell++)
            board.ranks[cell] = (row * (2 * (cell / 4) + 1)) >> 4 * (cell % 4) & 15;
        require_same_moves(&search, &board);
    }
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

static void require_same_search(gg_2048_solver *solver, const gg_2048 *game, int depth,
                                const ggi_2048_path *path) {
    ggi_2048_search fast;
    ggi_2048_solver_prepare(solver, game, &fast);
    require(fast.path == path, "the solver took another path");
    ggi_2048_search plain = fast;
    plain.path = &ggi_2048_plain_path;
    int64_t fast_values[4];
    int64_t plain_values[4];
    require(ggi_2048_value_moves(&fast, depth, fast_values), "over budget");
    require(ggi_2048_value_moves(&plain, depth, plain_values), "over budget");
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        require_equal(fast_values[direction], plain_values[direction]);
    require_equal(fast.positions_left, plain.positions_left);
}

static void require_same_game(const char *text, int most_depth, const ggi_2048_path *path) {
    gg_2048 *game = game_from(text, NULL);
    gg_2048_solver *solver = solver_for(game);
    int32_t direction;
    for (int move = 0; move < 600 && gg_2048_solver_hint(solver, game, 0, &direction) == GG_OK;
         move++) {
        int depth = move % 100 == 99 ? 4 : move % 20 == 19 ? 3 : move % 3;
        require_same_search(solver, game, depth < most_depth ? depth : most_depth, path);
        require_ok(gg_2048_move(game, direction));
    }
    gg_2048_destroy(game);
    gg_2048_solver_destroy(solver);
}

START_TEST(tables_agree_move_for_move) {
    require_same_game(table_rules[_i], 4, &ggi_2048_table_path);
}
END_TEST

static const struct {
    const char *text;
    int most_depth;
} line_boards[] = {
    {"width: 2\nheight: 2", 4},
    {"width: 3\nheight: 3\nmerge_cap: 16", 4},
    {"width: 2\nheight: 8", 3},
    {"width: 5\nheight: 3\ndouble_percent: 100", 3},
    {"width: 5\nheight: 5", 2},
    {"width: 5\nheight: 5\nmerge: triples", 2},
    {"width: 6\nheight: 4\nmerge: fibonacci", 2},
    {"width: 5\nheight: 4\nstop_at_target: yes\ntarget: 128", 2},
    {"width: 8\nheight: 8", 1},
    {". . . . / . # . . / . . . . / . . . .", 3},
    {"# . . . # / . . # . . / # . . . #", 3},
    {"562949953421312 562949953421312 . . / . . . . / . . . . / . . . .", 2},
    {"merge: fibonacci\nbase: 1\nboard:\n7540113804746346429 . . / . 4660046610375530309 . / . . .",
     3},
};

START_TEST(cached_lines_agree_move_for_move) {
    require_same_game(line_boards[_i].text, line_boards[_i].most_depth, &ggi_2048_lines_path);
}
END_TEST

static const struct {
    const char *text;
    const ggi_2048_path *path;
} limits[] = {
    {"32768 16384 8192 4096 / . . . 2048 / . . . . / . . 2 2", &ggi_2048_table_path},
    {"32768 16384 8192 8192 / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
    {"32768 # . . / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
    {"stop_at_target: yes\nboard:\n1024 512 512 . / . . . . / . . . . / . . 2 2",
     &ggi_2048_table_path},
    {"merge_cap: 8\nboard:\n8 8 . . / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
    {"8 8 # . / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
    {"merge: triples\nboard:\n18 18 # . / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
    {"merge: fibonacci\nboard:\n6 6 . . / . . . . / . . . . / . . 2 2", &ggi_2048_lines_path},
};

/* One solver takes them all, so each finds the cache as a game of other rules left it. */
START_TEST(a_fast_path_ends_where_it_could_be_wrong) {
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create(NULL, NULL, &solver, NULL));
    for (int i = 0; i < COUNT(limits); i++) {
        gg_2048 *game = game_from(limits[i].text, NULL);
        require_same_search(solver, game, 2, limits[i].path);
        gg_2048_destroy(game);
    }
    gg_2048_solver_destroy(solver);
}
END_TEST

/* The tables have the prices of features built in, so only another path would miss them. */
START_TEST(hints_take_the_fast_path) {
    gg_2048 *game = game_from("preset: classic", NULL);
    gg_2048_solver *whole = solver_for(game);
    gg_2048_solver *tables_only = solver_for(game);
    memset(tables_only->prices[0].features, 0, sizeof tables_only->prices[0].features);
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
    tcase_add_loop_test(tests, every_row_slides_and_is_appraised_alike, 0, COUNT(table_rules));
    tcase_add_loop_test(tests, tables_agree_move_for_move, 0, COUNT(table_rules));
    tcase_add_loop_test(tests, cached_lines_agree_move_for_move, 0, COUNT(line_boards));
    tcase_add_test(tests, a_fast_path_ends_where_it_could_be_wrong);
}
