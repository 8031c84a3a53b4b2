/* Opening the save of any game. */
#include "../core/game.h"
#include "identify.h"

#include <gridgames/game.h>

/* A file that names no game cannot pass the envelope's checks, which say what is wrong with it. */
static gg_status refuse_unnamed_save(const void *data, size_t length, gg_error *error) {
    if (!data)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the save is NULL");
    ggi_envelope envelope = {.noun = "save", .magic = "GGSV"};
    ggi_reader reader = {data, length, 0};
    uint32_t version;
    ggi_envelope_set_game(&envelope, 0);
    return ggi_envelope_open(&envelope, &reader, &version, error);
}

gg_status gg_game_load(const void *data, size_t length, const gg_host *host, gg_game **game,
                       gg_error *error) {
    switch (ggi_game_named_in(data, length)) {
    case GG_GAME_2048:
        return gg_2048_load(data, length, host, (gg_2048 **)game, error);
    case GG_GAME_MINES:
        return gg_mines_load(data, length, host, (gg_mines **)game, error);
    case GG_GAME_MATCH3:
        return gg_match3_load(data, length, host, (gg_match3 **)game, error);
    default:
        return ggi_handle_clear(game, error) == GG_OK ? refuse_unnamed_save(data, length, error)
                                                      : GG_ERR_ARGUMENT;
    }
}
