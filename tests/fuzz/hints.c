/* The solvers, on whatever position a fuzzer has reached. Small budgets keep them quick. */
#include "exercise.h"

enum { BUDGET_2048 = 300, BUDGET_MINES = 50000, BUDGET_MATCH3 = 40, SIDES = 17 };

/* These are kept, since one serves any rules of its size and the one for 4 by 4 is slow to make. */
static gg_2048_solver *solver_of_size(int32_t width, int32_t height) {
    static gg_2048_solver *solvers[SIDES][SIDES];
    gg_2048_solver **solver = &solvers[width][height];
    gg_2048_rules rules = {.size = sizeof rules, .width = width, .height = height, .base = 2};
    insist(*solver || gg_2048_solver_create(&rules, NULL, solver, NULL) == GG_OK, "a solver");
    gg_2048_solver_set_budget(*solver, BUDGET_2048);
    return *solver;
}

static bool hints_2048(const gg_2048 *game) {
    gg_2048_rules rules;
    int32_t direction;
    gg_2048_get_rules(game, &rules, sizeof rules);
    gg_2048_solver *solver = solver_of_size(rules.width, rules.height);
    return gg_2048_solver_hint(solver, game, 3, &direction) == GG_OK &&
           gg_2048_legal_mask(game) >> direction & 1;
}

/* A game of Minesweeper, as its solver is shown it and as it is. */
typedef struct minefield {
    gg_mines_solver *solver;
    int32_t width;
    size_t count;
    gg_mines_cell view[PICTURE_CELLS];
    uint8_t is_mine[PICTURE_CELLS];
} minefield;

/* The cell is covered and has a proof, and unless it is a guess it holds what it is said to. */
static bool is_sound_answer(const minefield *field, int32_t cell, int32_t reason, bool is_mine) {
    size_t length;
    return gg_mines_solver_proof(field->solver, NULL, 0, &length) == GG_OK &&
           field->view[cell].kind <= GG_MINES_QUESTION &&
           (reason == GG_MINES_REASON_GUESS || field->is_mine[cell] == is_mine);
}

static bool gives_sound_hint(const minefield *field) {
    gg_mines_hint hint;
    return gg_mines_solver_hint(field->solver, field->view, field->count, &hint, sizeof hint) ==
               GG_OK &&
           is_sound_answer(field, hint.y * field->width + hint.x, hint.reason, false);
}

static bool gives_sound_advice(const minefield *field) {
    gg_mines_advice advice;
    return gg_mines_solver_advise(field->solver, field->view, field->count, 0, 0, &advice,
                                  sizeof advice) == GG_OK &&
           is_sound_answer(field, advice.y * field->width + advice.x, advice.reason,
                           advice.action == GG_MINES_ADVICE_FLAG);
}

/* The game may refuse to move its mines, but never because the layout does not fit. */
static bool samples_a_fitting_layout(minefield *field, const gg_mines *game) {
    gg_mines *twin;
    gg_status status = gg_mines_solver_sample(field->solver, field->view, field->count, 0, 0,
                                              GG_MINES_WISH_ANY, 1, field->is_mine);
    if (status != GG_OK)
        return status == GG_ERR_LIMIT;
    insist(gg_mines_clone(game, &(gg_host){.size = sizeof(gg_host)}, &twin) == GG_OK, "a clone");
    status = gg_mines_move_mines(twin, field->is_mine, field->count);
    gg_mines_destroy(twin);
    return status >= GG_OK;
}

static bool hints_mines(const gg_mines *game) {
    gg_mines_rules rules;
    gg_mines_get_rules(game, &rules, sizeof rules);
    minefield field = {.width = rules.width, .count = (size_t)rules.width * (size_t)rules.height};
    gg_mines_get_board(game, field.view, PICTURE_CELLS);
    gg_mines_get_layout(game, field.is_mine, PICTURE_CELLS);
    insist(gg_mines_solver_create_for(game, NULL, &field.solver, NULL) == GG_OK, "a solver");
    gg_mines_solver_set_budget(field.solver, BUDGET_MINES);
    bool is_sound = gives_sound_hint(&field) && gives_sound_advice(&field) &&
                    samples_a_fitting_layout(&field, game);
    gg_mines_solver_destroy(field.solver);
    return is_sound;
}

static bool hints_match3(const gg_match3 *game) {
    gg_match3_rules rules;
    gg_match3_solver *solver;
    gg_match3_pair swap;
    gg_match3 *twin;
    gg_match3_get_rules(game, &rules, sizeof rules);
    insist(gg_match3_solver_create(&rules, NULL, &solver, NULL) == GG_OK, "a solver");
    insist(gg_match3_clone(game, &(gg_host){.size = sizeof(gg_host)}, &twin) == GG_OK, "a clone");
    gg_match3_solver_set_budget(solver, BUDGET_MATCH3);
    bool is_legal = gg_match3_solver_hint(solver, game, 2, &swap) == GG_OK &&
                    gg_match3_swap(twin, swap.x1, swap.y1, swap.x2, swap.y2) == GG_OK;
    gg_match3_destroy(twin);
    gg_match3_solver_destroy(solver);
    return is_legal;
}

void insist_hinted(const void *game) {
    if (gg_game_state(game) != GG_STATE_PLAYING)
        return;
    bool is_sound = gg_game_as_2048(game)    ? hints_2048(game)
                    : gg_game_as_mines(game) ? hints_mines(game)
                                             : hints_match3(game);
    insist(is_sound, "a game in play gets a sound hint");
}
