#include "identify.h"

#include <gridgames/game.h>
#include <string.h>

static const struct {
    const char *code, *name;
} known_games[] = {[GG_GAME_2048] = {"2048", "2048"},
                   [GG_GAME_MINES] = {"MINE", "Minesweeper"},
                   [GG_GAME_MATCH3] = {"MAT3", "match-3"},
                   [0] = {"2048", "any game"}};

void ggi_envelope_set_game(ggi_envelope *envelope, int32_t kind) {
    envelope->game_code = known_games[kind].code;
    envelope->game_name = known_games[kind].name;
}

int32_t ggi_game_named_in(const void *data, size_t length) {
    if (!data || length < GGI_HEADER_LENGTH)
        return 0;
    for (int32_t kind = GG_GAME_2048; kind <= GG_GAME_MATCH3; kind++)
        if (memcmp((const char *)data + 4, known_games[kind].code, 4) == 0)
            return kind;
    return 0;
}
