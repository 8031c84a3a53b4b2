/* A session in the window: where its board lies, its effects, and a hint that is on its way. */
#ifndef ARCADE_TABLE_H
#define ARCADE_TABLE_H

#include "../../common/gestures.h"
#include "../view/effects.h"
#include "../view/layout.h"

struct table {
    struct session play;
    struct effects effects;
    struct layout layout;
    bool has_panel; /* the screen shows its figures, and not only its board */
    bool hint_wanted;
    point last_cell; /* of the player's last gesture */
    float sway_left; /* seconds for which a hint still sways, to catch the eye */
};

/* Returns NULL with the cause in `error`. */
struct table *table_open(const struct deal *deal, gg_error *error);
void table_close(struct table *table);

const struct scene *scene_of(const struct table *table);
/* Lays the board out as large as `room` allows. */
void table_fit(struct table *table, const struct canvas *canvas, box room);
/* Lets time pass. Returns whether that may have changed the picture. */
bool table_update(struct table *table, float seconds);
void table_act(struct table *table, struct gesture gesture);
/* Shows a hint as soon as the board is still. Asked again, it plays that hint. */
void table_hint(struct table *table);

#endif
