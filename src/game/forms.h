/* The form of each type of action: the games that take it, and the fields that it uses. */
#ifndef GGI_GAME_FORMS_H
#define GGI_GAME_FORMS_H

#include "../core/state.h"

#include <gridgames/game.h>

enum {
    GGI_USES_CELL = 1,    /* x and y */
    GGI_USES_SECOND = 2,  /* x2 and y2 */
    GGI_USES_VALUE = 4,   /* as a uint32_t */
    GGI_USES_VALUE2 = 8,  /* as a uint32_t */
    GGI_USES_SEED = 16,   /* all 64 bits of value */
    GGI_USES_CONTENT = 32 /* cell */
};

typedef struct ggi_form {
    uint8_t games; /* bit 1 << kind for each */
    uint8_t uses;
    bool stands_alone;
} ggi_form;

enum { GGI_ACTION_TYPES = 64 };

/* By type. One that does not exist has no games. */
extern const ggi_form ggi_forms[GGI_ACTION_TYPES];

/* Whether the game has the action's type, its cells are on the board, its numbers are in range, its
 * other fields are 0, and it stands alone if it must. */
bool ggi_action_is_well_formed(const ggi_game *game, const gg_action *action, bool among_several);

#endif
