/* Hints. Each game has a solver: a handle of its own, made once for a set of rules and asked as
 * often as you like. It never changes the game, and never sees what the generator will deal. */
#include <gridgames/gridgames.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gg_status status) {
    if (status != GG_OK) {
        fprintf(stderr, "%s\n", gg_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* A deeper search plays better and takes longer. */
static void hint_2048(void) {
    static const char *const names[] = {"up", "right", "down", "left"};
    gg_2048 *game;
    gg_2048_solver *solver;
    check(gg_2048_create(NULL, 1, NULL, &game, NULL));
    check(gg_2048_solver_create(NULL, NULL, &solver, NULL));

    int32_t direction;
    check(gg_2048_solver_hint(solver, game, 2, &direction));
    printf("2048: move %s\n", names[direction]);

    /* Autoplay is a hint in a loop. The solver rejects a game that has ended. */
    for (int i = 0; i < 300 && gg_2048_solver_hint(solver, game, 1, &direction) == GG_OK; i++)
        check(gg_2048_move(game, direction));
    printf("2048: autoplay scores %" PRId64 "\n", gg_2048_score(game));

    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}

/* This solver is given what the player sees, not the game, so it cannot peek. The view may come
 * from gg_mines_get_board or, as here, from anywhere: one row, "? 1 ? ?", that hides one mine. */
static void hint_mines(void) {
    enum { CELLS = 4 };
    gg_mines_rules rules = {.size = sizeof rules, .width = CELLS, .height = 1, .mines = 1};
    gg_mines_cell view[CELLS] = {[1] = {.kind = GG_MINES_OPEN, .adjacent = 1}};
    gg_mines_solver *solver;
    check(gg_mines_solver_create(&rules, NULL, &solver, NULL));

    double odds[CELLS];
    check(gg_mines_solver_probabilities(solver, view, CELLS, odds));
    printf("Minesweeper: the odds are %.2f %.2f %.2f %.2f\n", odds[0], odds[1], odds[2], odds[3]);

    /* A hint gives its reason, and the numbers that prove it. */
    gg_mines_hint hint;
    uint32_t proof[CELLS];
    size_t count;
    check(gg_mines_solver_hint(solver, view, CELLS, &hint, sizeof hint));
    check(gg_mines_solver_proof(solver, proof, CELLS, &count));
    printf("Minesweeper: cell %d is safe, by", (int)hint.x);
    for (size_t i = 0; i < count; i++)
        printf(" the number in cell %" PRIu32, proof[i]);
    printf("%s\n", hint.reason == GG_MINES_REASON_MINE_TOTAL ? " and the total of mines" : "");

    gg_mines_solver_destroy(solver);
}

/* Effort 0 picks at random, 1 is greedy for the goals, and more looks ahead. */
static void hint_match3(void) {
    gg_match3 *game;
    gg_match3_solver *solver;
    check(gg_match3_create(NULL, 1, NULL, &game, NULL));
    check(gg_match3_solver_create(NULL, NULL, &solver, NULL));

    /* Every solver has a budget, and gives its best answer so far when that runs out. It counts
     * work, not time, so a hint is repeatable. The default can outlast a frame; this one fits. */
    check(gg_match3_solver_set_budget(solver, 8000));
    gg_match3_pair swap;
    check(gg_match3_solver_hint(solver, game, 2, &swap));
    check(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2));
    check(gg_match3_settle(game));
    printf("Match-3: swap (%d, %d) with (%d, %d), for %" PRId64 " points\n", swap.x1, swap.y1,
           swap.x2, swap.y2, gg_match3_score(game));

    gg_match3_solver_destroy(solver);
    gg_match3_destroy(game);
}

int main(void) {
    hint_2048();
    hint_mines();
    hint_match3();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
