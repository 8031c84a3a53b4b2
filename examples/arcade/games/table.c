#include "table.h"

#include <stdlib.h>
#include <string.h>

enum { UNDO_LIMIT = 1000 };

static const float HURRY = 3; /* how much faster a cascade plays while the player waits on it */
static const float HINT_SWAY_SECONDS = 3;

gg_status table_show(struct table *table, gg_status status) {
    size_t count = 0;
    const gg_event *events = table->game->events(table, &count);
    if (!animator_push(&table->animator, events, count))
        table->out_of_memory = true;
    if (status < 0)
        table_say(table, gg_status_text(status));
    return status;
}

void table_say(struct table *table, const char *message) {
    SDL_strlcpy(table->message, message, sizeof table->message);
}

struct table *table_open(const struct game *game, const char *text, uint64_t seed,
                         gg_error *error) {
    const gg_host host = {.size = sizeof host, .undo_limit = UNDO_LIMIT};
    struct table *table = calloc(1, sizeof *table);
    if (table) {
        table->game = game;
        table->animator.skin = game->skin;
        if (game->open(table, text, seed, &host, error) != GG_OK) {
            table_close(table);
            return NULL;
        }
        table_show(table, GG_OK);
        if (!table->out_of_memory)
            return table;
    }
    table_close(table);
    *error = (gg_error){.status = GG_ERR_MEMORY, .message = "out of memory"};
    return NULL;
}

void table_close(struct table *table) {
    if (!table)
        return;
    table->game->close(table);
    animator_release(&table->animator);
    free(table);
}

void table_fit(struct table *table, const struct canvas *canvas, box room) {
    table->layout = layout_fit(canvas, &table->animator.scene, table->hexagonal, room);
}

bool table_at_rest(const struct table *table) {
    return animator_at_rest(&table->animator) && !table->has_queued &&
           table->animator.scene.state != GG_STATE_RESOLVING;
}

static void forget_hint(struct table *table) {
    memset(&table->hint, 0, sizeof table->hint);
    table->hint_wanted = false;
    table_say(table, "");
}

/* A flag leaves a hint standing, since the solver does not go by flags. */
void table_act(struct table *table, struct action action) {
    if (table->game->act(table, action) != GG_OK || action.verb == MARK)
        return;
    forget_hint(table);
    table->selected = table->has_queued = false;
    table->clock_runs = action.verb != RESTART;
    if (action.verb == RESTART)
        table->seconds = 0;
}

void table_hint(struct table *table) {
    if (table->hint.shown)
        table_act(table, table->hint.action);
    else
        table->hint_wanted = true;
}

static void advance(struct table *table, float seconds) {
    table->hint.sway_left = fmaxf(table->hint.sway_left - seconds, 0);
    bool waiting = table->has_queued || table->hint_wanted;
    animator_update(&table->animator, waiting ? HURRY * seconds : seconds);
    if (table->game->update)
        table->game->update(table, seconds);
    if (scene_has_ended(&table->animator.scene))
        forget_hint(table);
    else if (table->clock_runs)
        table->seconds += seconds;
    if (table->hint_wanted && table_at_rest(table)) {
        table->hint_wanted = false;
        table->hint.shown = table->game->hint(table) == GG_OK;
        table->hint.sway_left = HINT_SWAY_SECONDS;
    }
}

static bool is_moving(const struct table *table) {
    return !table_at_rest(table) || !animator_is_still(&table->animator) ||
           table->hint.sway_left > 0;
}

/* On a still board, a clock among the figures is all that can change. */
bool table_update(struct table *table, float seconds) {
    bool changed = is_moving(table);
    struct status before = table_status(table);
    advance(table, seconds);
    struct status after = table_status(table);
    for (int i = 0; table->has_panel && i < COUNT(after.figures); i++)
        changed = changed || after.figures[i].value != before.figures[i].value;
    return changed || is_moving(table);
}

struct status table_status(const struct table *table) {
    struct status status = {0};
    table->game->describe(table, &status);
    return status;
}
