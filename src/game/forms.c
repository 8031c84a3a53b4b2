#include "forms.h"

#include "kind.h"

#include <string.h>

enum {
    IN_2048 = 1 << GG_GAME_2048,
    IN_MINES = 1 << GG_GAME_MINES,
    IN_MATCH3 = 1 << GG_GAME_MATCH3,
    IN_EVERY_GAME = IN_2048 | IN_MINES | IN_MATCH3
};

const ggi_form ggi_forms[GGI_ACTION_TYPES] = {
    [GG_ACTION_MOVE] = {IN_2048, GGI_USES_VALUE, false},
    [GG_ACTION_SLIDE] = {IN_2048, GGI_USES_VALUE, false},
    [GG_ACTION_REVEAL] = {IN_MINES, GGI_USES_CELL, false},
    [GG_ACTION_FLAG] = {IN_MINES, GGI_USES_CELL, false},
    [GG_ACTION_CHORD] = {IN_MINES, GGI_USES_CELL, false},
    [GG_ACTION_SWAP] = {IN_MATCH3, GGI_USES_CELL | GGI_USES_SECOND, false},
    [GG_ACTION_STEP] = {IN_MATCH3, 0, false},
    [GG_ACTION_SETTLE] = {IN_MATCH3, 0, false},
    [GG_ACTION_TICK] = {IN_EVERY_GAME, GGI_USES_VALUE, true},
    [GG_ACTION_HIT] = {IN_MATCH3, GGI_USES_CELL, false},
    [GG_ACTION_UNDO] = {IN_EVERY_GAME, 0, true},
    [GG_ACTION_REDO] = {IN_EVERY_GAME, 0, true},
    [GG_ACTION_SHUFFLE] = {IN_MATCH3, 0, false},
    [GG_ACTION_EXTEND] = {IN_MATCH3, GGI_USES_VALUE | GGI_USES_VALUE2, false},
    [GG_ACTION_SET_CELL] = {IN_2048 | IN_MATCH3, GGI_USES_CELL | GGI_USES_CONTENT, false},
    [GG_ACTION_RESEED] = {IN_EVERY_GAME, GGI_USES_SEED, true},
    [GG_ACTION_DRAW] = {IN_EVERY_GAME, GGI_USES_VALUE, false},
    [GG_ACTION_EXCHANGE] = {IN_MATCH3, GGI_USES_CELL | GGI_USES_SECOND, false},
    [GG_ACTION_SPEND] = {IN_MATCH3, 0, false},
    [GG_ACTION_END] = {IN_MATCH3, GGI_USES_VALUE, false},
    [GG_ACTION_FLAG_CHORD] = {IN_MINES, GGI_USES_CELL, false},
    [GG_ACTION_MOVE_MINES] = {IN_MINES, 0, true}};

static bool cell_fits_form(const ggi_game *game, int16_t x, int16_t y, bool is_used) {
    return is_used ? ggi_on_board(game, x, y) : x == 0 && y == 0;
}

static bool number_fits_form(int64_t number, bool is_used) {
    return number >= 0 && number <= (is_used ? (int64_t)UINT32_MAX : 0);
}

static bool value_fits_type(uint32_t type, int64_t value) {
    if (type == GG_ACTION_MOVE || type == GG_ACTION_SLIDE)
        return value >= GG_UP && value <= GG_LEFT;
    if (type == GG_ACTION_END)
        return value >= GG_STATE_WON && value <= GG_STATE_OVER;
    if (type == GG_ACTION_DRAW && value == 0)
        return false;
    uint8_t uses = ggi_forms[type].uses;
    return uses & GGI_USES_SEED || number_fits_form(value, uses & GGI_USES_VALUE);
}

bool ggi_action_is_well_formed(const ggi_game *game, const gg_action *action, bool among_several) {
    static const uint8_t no_content[sizeof action->cell] = {0};
    if (action->type >= GGI_ACTION_TYPES || action->reserved)
        return false;
    ggi_form form = ggi_forms[action->type];
    return form.games >> ggi_kind_of(game) & 1 && !(among_several && form.stands_alone) &&
           cell_fits_form(game, action->x, action->y, form.uses & GGI_USES_CELL) &&
           cell_fits_form(game, action->x2, action->y2, form.uses & GGI_USES_SECOND) &&
           value_fits_type(action->type, action->value) &&
           number_fits_form(action->value2, form.uses & GGI_USES_VALUE2) &&
           (form.uses & GGI_USES_CONTENT ||
            memcmp(action->cell, no_content, sizeof no_content) == 0);
}
