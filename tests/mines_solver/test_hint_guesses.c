/* Guesses: perfect in small endgames, and strong elsewhere. */
#include "scene.h"

enum { MOST_CELLS = 12, MOST_LAYOUTS = 40 };

/* Layouts are a bit for each cell. */
typedef struct layouts {
    int count;
    uint32_t list[MOST_LAYOUTS];
} layouts;

typedef struct endgame {
    uint32_t cell_count;
    uint32_t near[MOST_CELLS];
} endgame;

static int mines_in(uint32_t layout) {
    int mines = 0;
    for (; layout; layout >>= 1)
        mines += (int)(layout & 1);
    return mines;
}

static int most_wins(const endgame *game, const layouts *fitting, uint32_t open);

static int wins_by_opening(const endgame *game, const layouts *fitting, uint32_t open,
                           uint32_t cell) {
    layouts by_number[9] = {0};
    for (int i = 0; i < fitting->count; i++) {
        layouts *part = &by_number[mines_in(fitting->list[i] & game->near[cell])];
        if (!(fitting->list[i] >> cell & 1))
            part->list[part->count++] = fitting->list[i];
    }
    int wins = 0;
    for (int number = 0; number <= 8; number++)
        wins += most_wins(game, &by_number[number], open | 1u << cell);
    return wins;
}

/* Tries every cell, unless one is safe. */
static int most_wins(const endgame *game, const layouts *fitting, uint32_t open) {
    if (fitting->count <= 1)
        return fitting->count;
    uint32_t risky = 0;
    for (int i = 0; i < fitting->count; i++)
        risky |= fitting->list[i];
    for (uint32_t cell = 0; cell < game->cell_count; cell++)
        if (!((open | risky) >> cell & 1))
            return wins_by_opening(game, fitting, open, cell);
    int most = 0;
    for (uint32_t cell = 0; cell < game->cell_count; cell++) {
        int wins = open >> cell & 1 ? 0 : wins_by_opening(game, fitting, open, cell);
        most = wins > most ? wins : most;
    }
    return most;
}

static endgame endgame_of(const scene *board, uint32_t *open) {
    endgame game = {.cell_count = board->count};
    *open = 0;
    for (uint32_t cell = 0; cell < board->count; cell++) {
        uint32_t around[8];
        for (size_t i = scene_neighbors(board, cell, around); i-- > 0;)
            game.near[cell] |= 1u << around[i];
        *open |= (uint32_t)scene_is_open(board, cell) << cell;
    }
    return game;
}

/* Fails if they are too many. */
static bool list_fitting(const scene *board, const endgame *game, uint32_t open, layouts *fitting) {
    for (uint32_t layout = 0; layout < 1u << board->count; layout++) {
        bool fits = !(layout & open) && mines_in(layout) == board->rules.mines;
        for (uint32_t cell = 0; fits && cell < board->count; cell++)
            fits = !scene_is_open(board, cell) ||
                   mines_in(layout & game->near[cell]) == board->view[cell].adjacent;
        if (fits && fitting->count == MOST_LAYOUTS)
            return false;
        if (fits)
            fitting->list[fitting->count++] = layout;
    }
    return true;
}

static bool is_safest(scene *board, const gg_mines_hint *hint) {
    require_ok(scene_solve(board));
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (!scene_is_open(board, cell) && board->odds[cell] < hint->probability - 1e-9)
            return false;
    return true;
}

START_TEST(plays_small_endgames_perfectly) {
    dice source = {.seed = 8};
    int bolder = 0;
    for (int guesses = 0; guesses < 1500;) {
        scene board = scene_at_random(&source, MOST_CELLS);
        uint32_t open;
        endgame game = endgame_of(&board, &open);
        layouts fitting = {0};
        gg_mines_hint hint;
        if (scene_hint(&board, &hint) == GG_OK && hint.reason == GG_MINES_REASON_GUESS &&
            (int)board.count - mines_in(open) <= 9 && list_fitting(&board, &game, open, &fitting)) {
            require_equal(wins_by_opening(&game, &fitting, open, scene_cell_of(&board, &hint)),
                          most_wins(&game, &fitting, open));
            bolder += !is_safest(&board, &hint);
            guesses++;
        }
        scene_free(&board);
    }
    require(bolder > 0, "the safest cell was always the best");
}
END_TEST

/* Two cells in the corner hold one mine, and all that could tell them apart are mines. */
START_TEST(takes_an_unavoidable_toss_first) {
    scene board = scene_from_rows("?????????????? "
                                  "36???????????? "
                                  "?????????????? "
                                  "47???????????? "
                                  "?????????????? "
                                  "??????????????",
                                  20);
    gg_mines_hint hint;
    require_ok(scene_hint(&board, &hint));
    require(hint.y == 0 && hint.x <= 1 && hint.probability == 0.5, "the toss was put off");
    require(!is_safest(&board, &hint), "there was nothing safer to be tempted by");
    scene_free(&board);
}
END_TEST

static bool follow_hints(gg_mines *game, gg_mines_solver *solver) {
    gg_mines_cell view[480];
    while (gg_mines_state(game) == GG_STATE_PLAYING) {
        gg_mines_hint hint;
        require_ok(gg_mines_get_board(game, view, 480));
        require_ok(gg_mines_solver_hint(solver, view, 480, &hint, sizeof hint));
        require_ok(gg_mines_reveal(game, hint.x, hint.y));
        require(hint.reason == GG_MINES_REASON_GUESS || gg_mines_state(game) != GG_STATE_LOST,
                "a safe cell was a mine");
    }
    return gg_mines_state(game) == GG_STATE_WON;
}

/* A guard against gross faults only: the benchmark plays enough games to measure the rate. */
START_TEST(wins_expert_games) {
    gg_mines_rules rules;
    gg_mines *game;
    gg_mines_solver *solver;
    require_ok(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    rules.first_click = GG_MINES_FIRST_SAFE;
    require_ok(gg_mines_create(&rules, 0, NULL, &game, NULL));
    require_ok(gg_mines_solver_create(&rules, NULL, &solver, NULL));
    int wins = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        require_ok(gg_mines_restart(game, seed));
        wins += follow_hints(game, solver);
    }
    ck_assert_int_gt(wins, 210);
    gg_mines_solver_destroy(solver);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(starts_in_a_corner_unless_an_opening_is_promised) {
    gg_mines_rules rules;
    gg_mines_solver *solver;
    require_ok(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    rules.first_click = _i;
    require_ok(gg_mines_solver_create(&rules, NULL, &solver, NULL));
    gg_mines_hint hint;
    require_ok(gg_mines_solver_hint(solver, (gg_mines_cell[480]){0}, 480, &hint, sizeof hint));
    require_equal(hint.x, _i >= GG_MINES_FIRST_OPENING ? 3 : 0);
    require_equal(hint.y, hint.x);
    ck_assert_double_eq_tol(hint.probability, 99.0 / 480, 1e-15);
    gg_mines_solver_destroy(solver);
}
END_TEST

static const struct {
    int32_t width, height, mines, x, y;
} openings[] = {{9, 9, 10, 2, 2}, {16, 16, 40, 2, 2}, {9, 9, 20, 3, 3},
                {7, 6, 7, 3, 2},  {12, 3, 6, 2, 0},   {12, 4, 8, 2, 1}};

START_TEST(opens_further_in_on_a_dense_or_small_board) {
    scene board = scene_new(openings[_i].width, openings[_i].height, openings[_i].mines, 0);
    heap memory = {0};
    gg_mines_hint hint;
    board.rules.first_click = GG_MINES_FIRST_OPENING;
    scene_use_heap(&board, &memory);
    require_ok(scene_hint(&board, &hint));
    require_equal(hint.x, openings[_i].x);
    require_equal(hint.y, openings[_i].y);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, opens_further_in_on_a_dense_or_small_board, 0, COUNT(openings));
    tcase_add_test(tests, plays_small_endgames_perfectly);
    tcase_add_test(tests, takes_an_unavoidable_toss_first);
    tcase_add_test(tests, wins_expert_games);
    tcase_add_loop_test(tests, starts_in_a_corner_unless_an_opening_is_promised, 0,
                        GG_MINES_FIRST_NO_GUESS + 1);
}
