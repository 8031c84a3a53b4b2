/* A first game: make it, move, read the board, and free it.
 *
 *     cc 01_first_2048.c $(pkg-config --cflags --libs gridgames)
 */
#include <gridgames/2048.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE };

/* The library never prints. You ask for a copy of the board, which comes row by row. */
static void print_board(const gg_2048 *game) {
    gg_2048_cell cells[CELLS];
    gg_2048_get_board(game, cells, CELLS);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int64_t value = cells[y * SIDE + x].value;
            if (value == 0)
                printf("%5s", ".");
            else
                printf("%5" PRId64, value);
        }
        printf("\n");
    }
    printf("Score %" PRId64 "\n\n", gg_2048_score(game));
}

/* Every action returns a status. GG_OK: it happened. GG_REJECTED: the rules refuse it, as when no
 * tile can slide that way; that is part of play. Below zero: an error. Unless the status is GG_OK,
 * the game is exactly as it was, so it is safe to try one direction after another. */
static gg_status move_towards_corner(gg_2048 *game) {
    static const int32_t preferred[] = {GG_DOWN, GG_LEFT, GG_RIGHT, GG_UP};
    gg_status status = GG_REJECTED;
    for (int i = 0; i < 4 && status == GG_REJECTED; i++)
        status = gg_2048_move(game, preferred[i]);
    return status;
}

int main(void) {
    /* Rules start from a preset, and you may change any field. The size lets the struct grow in a
     * later release without breaking this program. */
    gg_2048_rules rules;
    gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC);
    rules.target = 128;

    /* The same rules, seed and moves give the same game on every machine. For a new game each time,
     * seed from the clock. The NULL asks for the default host, which later programs replace. */
    uint64_t seed = 42;
    gg_2048 *game;
    gg_error error;
    if (gg_2048_create(&rules, seed, NULL, &game, &error) != GG_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    printf("The deal:\n");
    print_board(game);

    int moves = 0;
    while (move_towards_corner(game) == GG_OK)
        moves++;
    printf("After %d moves:\n", moves);
    print_board(game);

    /* Play goes on past the target, so the state changes only when no move is left. */
    printf("The game is %s.\n", gg_2048_state(game) == GG_STATE_WON ? "won" : "lost");

    gg_2048_destroy(game);
    /* Output that could not be written, as on a full disk, is a failure too. */
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
