/* A game being played: the library's handle, the animator that shows it, and the player's hand. */
#ifndef ARCADE_TABLE_H
#define ARCADE_TABLE_H

#include "../view/animator.h"
#include "../view/layout.h"
#include "game.h"

enum role { ROLE_NONE, ROLE_TARGET, ROLE_GUESS, ROLE_PROOF, ROLE_MINE };

struct hint {
    bool shown;
    float sway_left; /* seconds for which it still sways, to catch the eye */
    struct action action;
    uint8_t roles[MAX_CELLS]; /* an enum role for each cell */
};

struct table {
    const struct game *game;
    void *handle, *solver;
    struct animator animator;
    struct layout layout;
    bool hexagonal;
    bool out_of_memory; /* the animator has missed a list, so its picture is wrong */
    float seconds;      /* since the first move */
    bool clock_runs;
    bool has_panel; /* the screen shows its figures, and not only its board */
    char message[120];

    struct hint hint;
    bool hint_wanted;
    spot selection;
    bool selected;
    struct action queued; /* a swap made during a cascade */
    uint32_t queued_tiles[2];
    bool has_queued;
};

/* Starts a game from the library's text format. Returns NULL with the cause in `error`. */
struct table *table_open(const struct game *game, const char *text, uint64_t seed, gg_error *error);
void table_close(struct table *table);

/* Lays the board out as large as `room` allows. */
void table_fit(struct table *table, const struct canvas *canvas, box room);
/* Lets time pass. Returns whether that may have changed the picture. */
bool table_update(struct table *table, float seconds);
void table_act(struct table *table, struct action action);
/* Shows a hint as soon as the board is still. Asked again, it plays that hint. */
void table_hint(struct table *table);
struct status table_status(const struct table *table);
bool table_at_rest(const struct table *table);

/* For the games: hands the events of the last call to the animator, and returns `status`. */
gg_status table_show(struct table *table, gg_status status);
void table_say(struct table *table, const char *message);

#endif
