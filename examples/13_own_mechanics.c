/* Mechanics that the library does not have: a cross-shaped booster, and a move that twists four
 * tiles. Each is a list of plain actions, which the game plays as one: all or nothing, with one
 * list of events and one undo step. */
#include <gridgames/game.h>

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 32 };

/* A cell with nothing to strike, such as a hole, is skipped. */
static gg_status strike_cross(gg_game *game, int16_t x, int16_t y) {
    gg_action hits[2 * LONGEST_SIDE];
    size_t count = 0;
    for (int32_t column = 0; column < gg_game_width(game); column++)
        hits[count++] = (gg_action){.type = GG_ACTION_HIT, .x = (int16_t)column, .y = y};
    for (int32_t row = 0; row < gg_game_height(game); row++)
        if (row != y)
            hits[count++] = (gg_action){.type = GG_ACTION_HIT, .x = x, .y = (int16_t)row};
    return gg_game_apply(game, hits, count);
}

/* Turns the 2 by 2 block at (x, y) clockwise, for one move. If any of its tiles cannot move, then
 * none does. */
static gg_status twist(gg_game *game, int16_t x, int16_t y) {
    int16_t right = (int16_t)(x + 1);
    int16_t below = (int16_t)(y + 1);
    const gg_action actions[] = {
        {.type = GG_ACTION_EXCHANGE, .x = x, .y = y, .x2 = x, .y2 = below},
        {.type = GG_ACTION_EXCHANGE, .x = x, .y = below, .x2 = right, .y2 = below},
        {.type = GG_ACTION_EXCHANGE, .x = right, .y = below, .x2 = right, .y2 = y},
        {.type = GG_ACTION_SPEND},
    };
    return gg_game_apply(game, actions, sizeof actions / sizeof *actions);
}

static void show(const gg_game *game, const char *what, gg_status status) {
    const gg_match3 *match3 = gg_game_as_match3(game);
    gg_match3_progress progress;
    gg_match3_get_progress(match3, &progress, sizeof progress);
    printf("%s: %s. Moves left: %d. Undo steps: %d.\n", what, gg_status_text(status),
           (int)progress.moves_left, (int)gg_game_undo_count(game));
    for (int32_t y = 0; y < gg_game_height(game); y++) {
        for (int32_t x = 0; x < gg_game_width(game); x++) {
            gg_match3_cell cell;
            gg_match3_get_cell(match3, x, y, &cell);
            printf(" %c", cell.terrain == GG_MATCH3_WALL ? '#' : ".ABCDEFGH"[cell.color]);
        }
        printf("\n");
    }
}

int main(void) {
    static const char level[] = "move_limit: 10\n"
                                "board:\n"
                                "A B C D E\n"
                                "C A E A A\n"
                                "E B D C #\n"
                                "B C E D A\n";
    gg_host host = {.size = sizeof host, .undo_limit = 10};
    gg_match3 *match3;
    if (gg_match3_from_text(level, sizeof level, 1, &host, &match3, NULL) != GG_OK)
        return EXIT_FAILURE;
    gg_game *game = gg_match3_game(match3);
    show(game, "A cross at (2, 2)", strike_cross(game, 2, 2));
    show(game, "Undo", gg_game_undo(game));
    show(game, "A twist against the wall", twist(game, 3, 1));
    show(game, "A twist at (1, 1)", twist(game, 1, 1));
    show(game, "Its cascade", gg_match3_settle(match3));
    show(game, "Undo", gg_game_undo(game));
    gg_game_destroy(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
