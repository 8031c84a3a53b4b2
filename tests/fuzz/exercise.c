#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void insist(bool holds, const char *claim) {
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", claim);
    abort();
}

uint8_t *copy_of_input(const uint8_t *data, size_t size) {
    uint8_t *copy = malloc(size ? size : 1);
    if (!copy)
        abort();
    return memcpy(copy, data, size);
}

gg_host capped_host(heap *memory) {
    *memory = (heap){.byte_limit = 256 << 20};
    gg_host host = heap_host(memory);
    host.undo_limit = 3;
    return host;
}

void insist_mirrored(const gg_game *game, picture *view) {
    const char *fault = follow_events(game, view);
    insist(!fault, fault);
}

void insist_round_trips(const gg_game *game) {
    static snapshot save;
    gg_game *twin;
    gg_error error;
    take_snapshot(game, &save);
    insist(gg_game_load(save.bytes, save.length, NULL, &twin, &error) == GG_OK, error.message);
    insist(saves_as(twin, &save), "a loaded save saves alike");
    insist(gg_game_hash(twin) == gg_game_hash(game), "a loaded save has the same hash");
    gg_game_destroy(twin);
    char *text = (char *)save.bytes;
    insist(gg_game_to_text(game, text, sizeof save.bytes, &save.length) == GG_OK, "to_text works");
    insist(game_from_text(subject_of(game), text, save.length, 1, NULL, &twin, &error) == GG_OK,
           error.message);
    gg_game_destroy(twin);
}

static void play_on(gg_game *game) {
    static picture view;
    dice source = {.seed = gg_game_hash(game)};
    insist_mirrored(game, &view);
    insist_round_trips(game);
    insist_hinted(game);
    for (int turn = 0; turn < 8; turn++) {
        gg_status status = turn == 5 ? gg_game_undo(game) : subject_of(game)->act(game, &source);
        insist(status >= GG_OK || status == GG_ERR_LIMIT, "the game plays on");
        insist_mirrored(game, &view);
    }
    insist_round_trips(game);
    insist(gg_game_restart(game, 1) == GG_OK, "the game restarts");
    insist_mirrored(game, &view);
}

static bool fits_a_picture(const gg_game *game) {
    return gg_game_width(game) * gg_game_height(game) <= PICTURE_CELLS;
}

void exercise(gg_status status, gg_game *game, const gg_error *error, const heap *memory) {
    insist(error->status == status, "the error holds the status");
    insist((status == GG_OK) == (game != NULL), "only success gives a game");
    insist((status == GG_OK) == (error->message[0] == '\0'), "only failure gives a message");
    if (game && fits_a_picture(game))
        play_on(game);
    gg_game_destroy(game);
    insist(memory->live_bytes == 0, "nothing leaks");
}
