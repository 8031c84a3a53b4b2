/* Boards whose layouts are far too many for a double, and frontiers too tangled to count. */
#include "scene.h"

#include <math.h>

/* The odds around each number add up to it, and those of the board to the total. */
static void require_sound_odds(const scene *board) {
    long double total = 0;
    for (uint32_t cell = 0; cell < board->count; cell++) {
        require(board->odds[cell] >= 0 && board->odds[cell] <= 1, "cell %u is no chance", cell);
        total += board->odds[cell];
        if (!scene_is_open(board, cell))
            continue;
        uint32_t around[8];
        double sum = 0;
        for (size_t i = scene_neighbors(board, cell, around); i-- > 0;)
            sum += board->odds[around[i]];
        require(fabs(sum - board->view[cell].adjacent) < 1e-9, "cell %u sees %.12f", cell, sum);
    }
    require(fabsl(total - board->rules.mines) < 1e-6, "the odds add up to %.9Lf", total);
}

/* Twins are two 1s with a cell between them. They have 3 layouts with one mine and 25 with two. */
enum { TWIN_WIDTH = 5, TWIN_HEIGHT = 4, TWIN_CELLS = 15 };

static int32_t show_twins(scene *board, int32_t first_row, int32_t most) {
    int32_t twins = 0;
    for (int32_t y = first_row + 1; y + 1 < board->rules.height; y += TWIN_HEIGHT) {
        for (int32_t x = 1; x + 3 < board->rules.width && twins < most; x += TWIN_WIDTH, twins++) {
            scene_show(board, (uint32_t)(y * board->rules.width + x), 1);
            scene_show(board, (uint32_t)(y * board->rules.width + x + 2), 1);
        }
    }
    return twins;
}

static long double log_choose(int32_t cells, int32_t mines) {
    return lgammal(cells + 1) - lgammal(mines + 1) - lgammal(cells - mines + 1);
}

/* The share of twins that hold two mines. */
static double doubled_share(int32_t twins, int32_t interior, int32_t spare_mines) {
    long double peak = -INFINITY;
    long double layouts = 0;
    long double doubled = 0;
    int32_t fewest = spare_mines > interior ? spare_mines - interior : 0;
    for (int32_t k = fewest; k <= twins && k <= spare_mines; k++) {
        long double weight =
            log_choose(twins, k) + k * logl(25.0L / 3) + log_choose(interior, spare_mines - k);
        long double higher = fmaxl(peak, weight);
        layouts = layouts * expl(peak - higher) + expl(weight - higher);
        doubled = doubled * expl(peak - higher) + k * expl(weight - higher);
        peak = higher;
    }
    return (double)(doubled / layouts / twins);
}

static const struct {
    int32_t side;
    int32_t twins;
    int32_t mines;
} twin_boards[] = {
    {100, 500, 500},       {100, 500, 501},    {100, 500, 1500},   {100, 500, 3499},
    {100, 500, 3500},      {300, 4500, 4500},  {300, 4500, 4502},  {300, 4500, 12000},
    {300, 4500, 31499},    {300, 4500, 31500}, {1024, 3000, 3010}, {1024, 3000, 1000000},
    {1024, 52224, 150000},
};

START_TEST(thousands_of_components_match_a_formula) {
    int32_t side = twin_boards[_i].side;
    int32_t twins = twin_boards[_i].twins;
    int32_t spare_mines = twin_boards[_i].mines - twins;
    int32_t interior = side * side - TWIN_CELLS * twins;
    scene board = scene_new(side, side, twin_boards[_i].mines, GG_MINES_SQUARE);
    require_equal(show_twins(&board, 0, twins), twins);
    require_ok(scene_solve(&board));
    require_sound_odds(&board);
    double expected = doubled_share(twins, interior, spare_mines) / 5;
    require(fabs(board.odds[0] - expected) <= 1e-9 * expected, "%.15g is not %.15g", board.odds[0],
            expected);
    require_equal(board.odds[0] == 0, spare_mines == 0);
    require_equal(board.odds[2] == 0, spare_mines == interior + twins);
    require_equal(board.odds[board.count - 1] == 1, spare_mines == interior + twins);
    scene_free(&board);
}
END_TEST

/* The plain way multiplies every count of mines in one half of the twins by every count in the
 * other, at over 4 steps each. Only the fast path, which cuts the unlikely counts, fits in fewer.
 */
START_TEST(many_components_take_the_fast_path) {
    enum { TWINS = 50000 };
    scene board = scene_new(1024, 1024, 150000, GG_MINES_SQUARE);
    require_equal(show_twins(&board, 0, TWINS), TWINS);
    require_ok(gg_mines_solver_set_budget(board.solver, UINT64_C(4) * (TWINS / 2) * (TWINS / 2)));
    require_ok(scene_solve(&board));
    scene_free(&board);
}
END_TEST

/* A row of 1s, two cells apart, is one long component with many mine counts. */
START_TEST(rare_is_not_certain) {
    static const int32_t mines[] = {2255, 20000, 81600};
    scene board = scene_new(1001, 110, mines[_i], GG_MINES_SQUARE);
    for (uint32_t x = 1; x < 1001; x += 2)
        scene_show(&board, 1001 + x, 1);
    show_twins(&board, 4, 2000);
    require_ok(scene_solve(&board));
    require_sound_odds(&board);
    for (uint32_t cell = 0; cell < board.count; cell++)
        require(scene_is_open(&board, cell) || (board.odds[cell] > 0 && board.odds[cell] < 1),
                "cell %u reads as certain", cell);
    scene_free(&board);
}
END_TEST

START_TEST(scattered_numbers_have_sound_odds) {
    dice source = {.seed = 3};
    static const int32_t percents[] = {3, 10, 70, 90};
    for (int i = 0; i < COUNT(percents); i++) {
        scene board = scene_new(200, 200, 7000, _i);
        scene_deal(&board, &source);
        scene_open_share(&board, &source, percents[i]);
        require_ok(scene_solve(&board));
        require_sound_odds(&board);
        for (uint32_t cell = 0; cell < board.count; cell++)
            require(board.odds[cell] != !board.layout[cell], "cell %u is certain and wrong", cell);
        scene_free(&board);
    }
}
END_TEST

static scene tangle(int32_t side, int32_t rows) {
    scene board = scene_new(side, side, side * side / 4, GG_MINES_SQUARE);
    for (int32_t y = 1; y < rows; y += 2)
        for (int32_t x = 1; x < side; x += 2)
            scene_show(&board, (uint32_t)(y * side + x), 2);
    return board;
}

static const struct {
    uint64_t budget;
    size_t bytes;
} memory_limits[] = {{4000000, 4000000}, {0, (1 << 26) + 512 * 100 * 100}};

START_TEST(the_budget_bounds_memory) {
    scene board = tangle(100, 90);
    heap memory = {0};
    scene_use_heap(&board, &memory);
    size_t handle_bytes = memory.live_bytes;
    require_ok(gg_mines_solver_set_budget(board.solver, memory_limits[_i].budget));
    require_equal(scene_solve(&board), GG_ERR_LIMIT);
    ck_assert_uint_lt(memory.peak_bytes - handle_bytes, 2 * memory_limits[_i].bytes);
    scene_free(&board);
}
END_TEST

/* The graph of a tangle doubles again and again, and each array that it outgrows is freed. */
START_TEST(one_tangle_after_another_holds_less_than_a_call_may_take) {
    scene board = tangle(100, 90);
    heap memory = {0};
    scene_use_heap(&board, &memory);
    for (uint32_t x = 1; x < 8; x += 2) {
        scene_show(&board, 100 + x, 3);
        require_equal(scene_solve(&board), GG_ERR_LIMIT);
    }
    ck_assert_uint_lt(memory.peak_bytes, (1 << 26) + 512 * 100 * 100);
    scene_free(&board);
    require_equal(memory.live_bytes, 0);
}
END_TEST

START_TEST(a_tangle_gets_an_estimated_guess) {
    scene board = tangle(100, 90);
    gg_mines_hint hint;
    require_ok(scene_hint(&board, &hint));
    require_equal(hint.reason, GG_MINES_REASON_GUESS);
    require_equal(hint.estimated, 1);
    require(hint.probability > 0 && hint.probability < 1, "an estimate is never certain");
    scene_free(&board);
}
END_TEST

/* On the bottom edge, the two 1s cover all of the 3's cells between them. */
START_TEST(a_tangle_hides_no_contradiction_elsewhere) {
    scene board = tangle(100, 90);
    scene_show(&board, 9910, 1);
    scene_show(&board, 9911, 3);
    scene_show(&board, 9912, 1);
    gg_mines_hint hint;
    require_equal(scene_hint(&board, &hint), GG_ERR_ARGUMENT);
    require_equal(scene_solve(&board), GG_ERR_ARGUMENT);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, thousands_of_components_match_a_formula, 0, COUNT(twin_boards));
    tcase_add_test(tests, many_components_take_the_fast_path);
    tcase_add_loop_test(tests, rare_is_not_certain, 0, 3);
    tcase_add_loop_test(tests, scattered_numbers_have_sound_odds, 0, GG_MINES_HEX + 1);
    tcase_add_loop_test(tests, the_budget_bounds_memory, 0, COUNT(memory_limits));
    tcase_add_test(tests, one_tangle_after_another_holds_less_than_a_call_may_take);
    tcase_add_test(tests, a_tangle_gets_an_estimated_guess);
    tcase_add_test(tests, a_tangle_hides_no_contradiction_elsewhere);
}
