/* Text, read as each of the games, and as a Minesweeper position. */
#include "exercise.h"

static void read_as_view(const char *text, size_t length) {
    gg_mines_rules rules;
    gg_mines_cell view[PICTURE_CELLS];
    size_t count;
    gg_error error;
    gg_status status = gg_mines_view_from_text(text, length, &rules, sizeof rules, view,
                                               PICTURE_CELLS, &count, &error);
    insist(status == GG_OK || error.message[0], "a refusal has a cause");
    insist(status != GG_ERR_FORMAT || (error.line > 0 && error.column > 0), "a fault has a place");
    if (status != GG_OK)
        return;
    gg_mines_solver *solver;
    insist(gg_mines_solver_create(&rules, NULL, &solver, NULL) == GG_OK, "its rules make a solver");
    insist(count == (size_t)rules.width * (size_t)rules.height, "it has a whole board");
    gg_mines_solver_destroy(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_as_view((const char *)data, size);
    for (size_t i = 0; i < SUBJECT_COUNT; i++) {
        heap memory;
        gg_host host = capped_host(&memory);
        gg_game *game;
        gg_error error;
        gg_status status =
            game_from_text(subjects[i], (const char *)data, size, 1, &host, &game, &error);
        insist(status != GG_ERR_FORMAT || (error.line > 0 && error.column > 0),
               "a fault has a place");
        exercise(status, game, &error, &memory);
    }
    return 0;
}
