#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>

void insist(bool holds, const char *claim) {
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", claim);
    abort();
}

gg_host capped_host(heap *memory) {
    *memory = (heap){.byte_limit = 256 << 20};
    gg_host host = heap_host(memory);
    host.undo_limit = 3;
    return host;
}

void insist_mirrored(const subject *api, const void *game, picture *view) {
    const char *fault = follow_events(api, game, view);
    insist(!fault, fault);
}

void insist_round_trips(const subject *api, const void *game) {
    static snapshot save;
    void *twin;
    gg_error error;
    take_snapshot(api, game, &save);
    insist(api->load(save.bytes, save.length, NULL, &twin, &error) == GG_OK, error.message);
    insist(saves_as(api, twin, &save), "a loaded save saves alike");
    insist(api->hash(twin) == api->hash(game), "a loaded save has the same hash");
    api->destroy(twin);
    char *text = (char *)save.bytes;
    insist(api->to_text(game, text, sizeof save.bytes, &save.length) == GG_OK, "to_text works");
    insist(api->from_text(text, save.length, 1, NULL, &twin, &error) == GG_OK, error.message);
    api->destroy(twin);
}

static void play_on(const subject *api, void *game) {
    static picture view;
    dice source = {.seed = api->hash(game)};
    insist_mirrored(api, game, &view);
    insist_round_trips(api, game);
    insist_hinted(api, game);
    for (int turn = 0; turn < 8; turn++) {
        gg_status status = turn == 5 ? api->undo(game) : api->act(game, &source);
        insist(status >= GG_OK || status == GG_ERR_LIMIT, "the game plays on");
        insist_mirrored(api, game, &view);
    }
    insist_round_trips(api, game);
    insist(api->restart(game, 1) == GG_OK, "the game restarts");
    insist_mirrored(api, game, &view);
}

static bool fits_a_picture(const subject *api, const void *game) {
    size_t count;
    const gg_event *reset = api->events(game, &count);
    return reset->x * reset->y <= PICTURE_CELLS;
}

void exercise(const subject *api, gg_status status, void *game, const gg_error *error,
              const heap *memory) {
    insist(error->status == status, "the error holds the status");
    insist((status == GG_OK) == (game != NULL), "only success gives a game");
    insist((status == GG_OK) == (error->message[0] == '\0'), "only failure gives a message");
    if (game && fits_a_picture(api, game))
        play_on(api, game);
    api->destroy(game);
    insist(memory->live_bytes == 0, "nothing leaks");
}
