/* Random layouts that fit a view. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

static gg_status sample(scene *board, uint32_t cell, int32_t wish, uint64_t seed) {
    int32_t width = board->rules.width;
    return gg_mines_solver_sample(board->solver, board->view, board->count, (int32_t)cell % width,
                                  (int32_t)cell / width, wish, seed, board->layout);
}

static bool layout_fits(const scene *board) {
    int32_t mines = 0;
    for (uint32_t cell = 0; cell < board->count; cell++) {
        mines += board->layout[cell];
        if (board->view[cell].kind == GG_MINES_SURVIVED && !board->layout[cell])
            return false;
        if (!scene_is_open(board, cell))
            continue;
        uint32_t around[8];
        int number = 0;
        for (size_t i = scene_neighbors(board, cell, around); i-- > 0;)
            number += board->layout[around[i]];
        if (board->layout[cell] || number != board->view[cell].adjacent)
            return false;
    }
    return mines == board->rules.mines;
}

static bool is_as_wished(const scene *board, uint32_t cell, int32_t wish) {
    return wish == GG_MINES_WISH_ANY || board->layout[cell] == (wish == GG_MINES_WISH_MINE);
}

enum { FEW_CELLS = 12, DRAWS_PER_LAYOUT = 60, NO_LAYOUT = -1 };

/* Numbers the layouts that fit, each of which is a mask of the cells. Returns their count. */
static size_t number_layouts(scene *board, uint32_t wished, int32_t wish, int *numbers) {
    size_t count = 0;
    for (uint32_t mask = 0; mask < 1u << board->count; mask++) {
        for (uint32_t cell = 0; cell < board->count; cell++)
            board->layout[cell] = mask >> cell & 1;
        bool fits = is_as_wished(board, wished, wish) && layout_fits(board);
        numbers[mask] = fits ? (int)count++ : NO_LAYOUT;
    }
    return count;
}

START_TEST(every_layout_is_as_likely_as_another) {
    dice source = {.seed = 11};
    int refused = 0;
    int varied = 0;
    uint64_t seed = 0;
    for (int round = 0; round < 900; round++) {
        static int numbers[1 << FEW_CELLS];
        long counts[1 << FEW_CELLS] = {0};
        scene board = scene_at_random(&source, FEW_CELLS);
        scene_survive_share(&board, &source, 15);
        uint32_t wished = (uint32_t)roll(&source, 0, (int32_t)board.count - 1);
        int32_t wish = round % 3;
        size_t layouts = number_layouts(&board, wished, wish, numbers);
        require_equal(sample(&board, wished, wish, 0), layouts ? GG_OK : GG_REJECTED);
        for (size_t draw = 0; draw < DRAWS_PER_LAYOUT * layouts; draw++) {
            require_ok(sample(&board, wished, wish, seed++));
            uint32_t mask = 0;
            for (uint32_t cell = 0; cell < board.count; cell++)
                mask |= (uint32_t)board.layout[cell] << cell;
            require(numbers[mask] != NO_LAYOUT, "the layout does not fit");
            counts[numbers[mask]]++;
        }
        if (layouts > 2)
            require_uniform(counts, layouts);
        refused += layouts == 0;
        varied += layouts > 2;
        scene_free(&board);
    }
    require(refused > 100 && varied > 100, "%d were refused, and %d varied", refused, varied);
}
END_TEST

/* Requires each cell's share of mines to be within five and a half deviations of its odds. */
static void require_exact_odds(scene *board, int draws) {
    int *mines = calloc(board->count, sizeof *mines);
    require_ok(scene_solve(board));
    for (int draw = 0; draw < draws; draw++) {
        require_ok(sample(board, 0, GG_MINES_WISH_ANY, (uint64_t)draw));
        require(draw % 20 || layout_fits(board), "the layout does not fit");
        for (uint32_t cell = 0; cell < board->count; cell++)
            mines[cell] += board->layout[cell];
    }
    for (uint32_t cell = 0; cell < board->count; cell++) {
        double odds = board->odds[cell];
        double slack = odds > 0 && odds < 1 ? 5.5 * sqrt(draws * odds * (1 - odds)) + 3 : 0;
        require(fabs(mines[cell] - draws * odds) <= slack, "cell %u has %d mines at odds of %g",
                cell, mines[cell], odds);
    }
    free(mines);
}

START_TEST(cells_are_mines_as_often_as_their_odds_say) {
    dice source = {.seed = 12};
    scene board = scene_new(30, 16, 99, _i);
    scene_deal(&board, &source);
    scene_open_share(&board, &source, 10);
    scene_survive_share(&board, &source, 5);
    require_exact_odds(&board, 6000);
    scene_free(&board);
}
END_TEST

/* With so many parts, the count leaves out the totals that are too unlikely to matter. */
START_TEST(a_large_board_keeps_its_odds) {
    dice source = {.seed = 13};
    scene board = scene_new(150, 150, 4500, GG_MINES_SQUARE);
    scene_deal(&board, &source);
    scene_open_share(&board, &source, 8);
    require_exact_odds(&board, 100);
    scene_free(&board);
}
END_TEST

START_TEST(the_seed_alone_decides) {
    uint8_t first[9 * 9];
    scene board = scene_new(9, 9, 10, GG_MINES_SQUARE);
    scene_show(&board, 40, 3);
    require_ok(sample(&board, 0, GG_MINES_WISH_MINE, 1));
    memcpy(first, board.layout, sizeof first);
    require_ok(sample(&board, 0, GG_MINES_WISH_MINE, 2));
    ck_assert_mem_ne(board.layout, first, sizeof first);
    require_ok(sample(&board, 0, GG_MINES_WISH_MINE, 1));
    require_same_bytes(board.layout, first, sizeof first);
    scene_free(&board);
}
END_TEST

START_TEST(a_failure_writes_nothing) {
    scene board = scene_from_rows("?1??", 1);
    heap memory = {.fail_at = 2};
    scene_use_heap(&board, &memory);
    memset(board.layout, 7, 4);
    require_equal(sample(&board, 0, GG_MINES_WISH_ANY, 0), GG_ERR_MEMORY);
    require_equal(sample(&board, 3, GG_MINES_WISH_MINE, 0), GG_REJECTED);
    require_equal(sample(&board, 4, GG_MINES_WISH_ANY, 0), GG_ERR_ARGUMENT);
    require_equal(sample(&board, 0, GG_MINES_WISH_MINE + 1, 0), GG_ERR_ARGUMENT);
    require_equal(gg_mines_solver_sample(board.solver, board.view, 4, 0, 0, 0, 0, NULL),
                  GG_ERR_ARGUMENT);
    require_ok(gg_mines_solver_set_budget(board.solver, 1));
    require_equal(sample(&board, 0, GG_MINES_WISH_ANY, 0), GG_ERR_LIMIT);
    scene_show(&board, 1, 3);
    require_equal(sample(&board, 0, GG_MINES_WISH_ANY, 0), GG_REJECTED);
    scene_show(&board, 1, 9);
    require_equal(sample(&board, 0, GG_MINES_WISH_ANY, 0), GG_ERR_ARGUMENT);
    require_same_bytes(board.layout, "\7\7\7\7", 4);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_layout_is_as_likely_as_another);
    tcase_add_loop_test(tests, cells_are_mines_as_often_as_their_odds_say, 0, GG_MINES_HEX + 1);
    tcase_add_test(tests, a_large_board_keeps_its_odds);
    tcase_add_test(tests, the_seed_alone_decides);
    tcase_add_test(tests, a_failure_writes_nothing);
}
