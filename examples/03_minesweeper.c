/* Minesweeper: reveal, flag and chord. It has the same shape as 2048, under the prefix gg_mines. */
#include <gridgames/mines.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 9, CELLS = SIDE * SIDE, MAX_NEIGHBORS = 8 };

/* A cell holds only what the player may see, so a view cannot give the mines away. */
static void print_board(const gg_mines *game) {
    gg_mines_cell cells[CELLS];
    gg_mines_get_board(game, cells, CELLS);
    for (int i = 0; i < CELLS; i++) {
        char sign = cells[i].kind == GG_MINES_FLAG ? 'F' : '#';
        if (cells[i].kind == GG_MINES_OPEN)
            sign = ".12345678"[cells[i].adjacent];
        printf(" %c%s", sign, i % SIDE == SIDE - 1 ? "\n" : "");
    }
    printf("Mines left: %d\n\n", (int)gg_mines_remaining(game));
}

/* If a number has just that many closed neighbours, they are all mines. Asking the library for the
 * neighbours makes this work on a torus and on hexagons too. */
static int flag_around(gg_mines *game, int x, int y) {
    gg_mines_cell cells[CELLS];
    uint32_t around[MAX_NEIGHBORS];
    size_t count;
    gg_mines_get_board(game, cells, CELLS);
    gg_mines_neighbors(game, x, y, around, MAX_NEIGHBORS, &count);

    int closed = 0;
    for (size_t i = 0; i < count; i++)
        closed += cells[around[i]].kind != GG_MINES_OPEN;
    if (closed != cells[y * SIDE + x].adjacent)
        return 0;

    int flagged = 0;
    for (size_t i = 0; i < count; i++)
        if (cells[around[i]].kind == GG_MINES_COVERED)
            flagged += gg_mines_flag(game, (int)around[i] % SIDE, (int)around[i] / SIDE) == GG_OK;
    return flagged;
}

/* A chord opens the other neighbours of a number that has all its flags. Anywhere else it is
 * rejected and changes nothing. Returns how many actions were accepted. */
static int sweep(gg_mines *game) {
    int actions = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            actions += flag_around(game, x, y);
            actions += gg_mines_chord(game, x, y) == GG_OK;
        }
    }
    return actions;
}

int main(void) {
    gg_mines_rules rules;
    gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_BEGINNER);

    gg_mines *game;
    gg_error error;
    if (gg_mines_create(&rules, 7, NULL, &game, &error) != GG_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }

    /* The first reveal lays the mines, away from the click, and floods outwards from it. With
     * rules.first_click = GG_MINES_FIRST_NO_GUESS, logic alone can then finish the board. */
    gg_mines_reveal(game, 4, 4);
    printf("After the first click:\n");
    print_board(game);

    while (sweep(game) > 0)
        continue;
    printf("After flagging and chording:\n");
    print_board(game);

    /* 3BV is the fewest reveals that clear the board: the players' measure of its size. */
    gg_mines_stats stats;
    gg_mines_get_stats(game, &stats, sizeof stats);
    printf("%s, with %d of %d 3BV done.\n", gg_mines_state(game) == GG_STATE_WON ? "Won" : "Stuck",
           (int)stats.bbbv_solved, (int)stats.bbbv);

    gg_mines_destroy(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
