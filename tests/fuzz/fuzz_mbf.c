/* Minesweeper's MBF files. */
#include "exercise.h"

static void insist_writes_back(const gg_mines *game) {
    static uint8_t file[4 + 2 * 255 * 255];
    size_t length;
    gg_mines *twin = NULL;
    insist(gg_mines_to_mbf(game, file, sizeof file, &length) == GG_OK, "the layout is written");
    insist(gg_mines_from_mbf(file, length, NULL, &twin, NULL) == GG_OK, "what is written reads");
    insist(gg_mines_hash(twin) == gg_mines_hash(game), "it reads as the same game");
    gg_mines_destroy(twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    heap memory;
    gg_host host = capped_host(&memory);
    gg_mines *game;
    gg_error error;
    gg_status status = gg_mines_from_mbf(data, size, &host, &game, &error);
    if (game)
        insist_writes_back(game);
    exercise(status, gg_mines_game(game), &error, &memory);
    return 0;
}
