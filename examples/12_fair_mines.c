/* Fair Minesweeper, in which luck decides nothing: a guess that the player was forced to make is
 * always safe, and a needless one is always a mine. Before each reveal the solver draws a layout
 * that fits what the player sees, and the game moves its hidden mines there. */
#include <gridgames/gridgames.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 30, HEIGHT = 16, CELLS = WIDTH * HEIGHT, GAMES = 20 };

typedef struct table {
    gg_mines *game;
    gg_mines_solver *solver;
    uint64_t seed; /* for the next layout */
} table;

/* A rejection is part of play here: no layout grants the wish, or the mines are not laid yet. */
static gg_status check(gg_status status) {
    if (status < GG_OK) {
        fprintf(stderr, "%s\n", gg_status_text(status));
        exit(EXIT_FAILURE);
    }
    return status;
}

/* A cell that is certainly safe cannot be made a mine, so sound play is never punished. */
static void reveal_fairly(table *fair, int32_t x, int32_t y) {
    gg_mines_cell view[CELLS];
    gg_mines_hint hint;
    uint8_t is_mine[CELLS];
    check(gg_mines_get_board(fair->game, view, CELLS));
    check(gg_mines_solver_hint(fair->solver, view, CELLS, &hint, sizeof hint));
    int32_t wish = hint.reason == GG_MINES_REASON_GUESS ? GG_MINES_WISH_SAFE : GG_MINES_WISH_MINE;
    if (check(gg_mines_solver_sample(fair->solver, view, CELLS, x, y, wish, fair->seed++,
                                     is_mine)) == GG_OK)
        check(gg_mines_move_mines(fair->game, is_mine, CELLS));
    check(gg_mines_reveal(fair->game, x, y));
}

/* This player does what a teacher says. Returns how often it had to guess. */
static int play_by_advice(table *fair) {
    gg_mines_advice advice = {0};
    int guesses = 0;
    while (gg_mines_state(fair->game) == GG_STATE_PLAYING) {
        gg_mines_cell view[CELLS];
        check(gg_mines_get_board(fair->game, view, CELLS));
        check(gg_mines_solver_advise(fair->solver, view, CELLS, advice.x, advice.y, &advice,
                                     sizeof advice));
        guesses += advice.reason == GG_MINES_REASON_GUESS;
        if (advice.action == GG_MINES_ADVICE_OPEN)
            reveal_fairly(fair, advice.x, advice.y);
        else
            check(gg_mines_flag(fair->game, advice.x, advice.y));
    }
    return guesses;
}

/* This player opens cells from the top left on, without a thought. */
static void play_blindly(table *fair) {
    for (int32_t cell = 0; gg_mines_state(fair->game) == GG_STATE_PLAYING; cell++)
        reveal_fairly(fair, cell % WIDTH, cell / WIDTH);
}

int main(void) {
    gg_mines_rules rules;
    table fair = {0};
    check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    rules.extra_lives = 2;
    check(gg_mines_create(&rules, 0, NULL, &fair.game, NULL));
    check(gg_mines_solver_create_for(fair.game, NULL, &fair.solver, NULL));

    int flawless_wins = 0;
    int guesses = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        check(gg_mines_restart(fair.game, seed));
        guesses += play_by_advice(&fair);
        flawless_wins += gg_mines_lives_left(fair.game) == rules.extra_lives;
    }
    printf("By advice: %d of %d expert games won with no life lost, through %d forced guesses\n",
           flawless_wins, GAMES, guesses);

    check(gg_mines_restart(fair.game, 0));
    play_blindly(&fair);
    printf("Blindly: %s, with %d extra lives left\n",
           gg_mines_state(fair.game) == GG_STATE_WON ? "won" : "lost",
           (int)gg_mines_lives_left(fair.game));

    gg_mines_solver_destroy(fair.solver);
    gg_mines_destroy(fair.game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
