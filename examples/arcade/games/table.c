#include "table.h"

#include "../../common/figures.h"
#include "../../common/hint.h"

#include <stdlib.h>

enum { MAX_SIDE = 64 };

static const float HURRY = 3; /* how much faster a cascade plays while the player waits on it */
static const float HINT_SWAY_SECONDS = 3;

static void witness(void *user, const gg_event *event, const struct tile *tile) {
    struct table *table = user;
    effects_react(&table->effects, &table->play.animator, event, tile);
}

static bool is_small_enough(const struct scene *scene, gg_error *error) {
    if (scene->width <= MAX_SIDE && scene->height <= MAX_SIDE)
        return true;
    error->status = GG_ERR_LIMIT;
    SDL_snprintf(error->message, sizeof error->message,
                 "the board is %d by %d, and the arcade shows at most %d by %d", scene->width,
                 scene->height, MAX_SIDE, MAX_SIDE);
    return false;
}

struct table *table_open(const struct deal *deal, gg_error *error) {
    struct table *table = renew(NULL, 1, sizeof *table);
    table->play.animator.witness = witness;
    table->play.animator.user = table;
    if (session_open(&table->play, deal, error) && is_small_enough(scene_of(table), error))
        return table;
    table_close(table);
    return NULL;
}

void table_close(struct table *table) {
    session_close(&table->play);
    free(table);
}

const struct scene *scene_of(const struct table *table) {
    return &table->play.animator.scene;
}

void table_fit(struct table *table, const struct canvas *canvas, box room) {
    table->layout = layout_fit(canvas, scene_of(table), room);
}

/* A blocked move of 2048 has no events, so the board just leans that way. */
void table_act(struct table *table, struct gesture gesture) {
    if (gesture.verb == OBEY_HINT)
        gesture.cell = table->play.hint.gesture.cell;
    table->last_cell = gesture.cell;
    if (session_act(&table->play, gesture))
        table->hint_wanted = false;
    else if (gesture.verb == SWIPE && table->play.deal.kind == GG_GAME_2048)
        effects_jolt(&table->effects, times(heading(gesture.direction), 0.06f));
}

void table_hint(struct table *table) {
    if (table->play.hint.shown)
        table_act(table, (struct gesture){.verb = OBEY_HINT});
    else
        table->hint_wanted = true;
}

static void advance(struct table *table, float seconds) {
    struct session *play = &table->play;
    table->sway_left = play->hint.shown ? fmaxf(table->sway_left - seconds, 0) : 0;
    if (play->has_queued || table->hint_wanted)
        animator_update(&play->animator, (HURRY - 1) * seconds);
    session_update(play, seconds);
    effects_update(&table->effects, scene_of(table)->now);
    if (table->hint_wanted && session_at_rest(play)) {
        table->hint_wanted = false;
        table->sway_left = hint_find(play, table->last_cell) ? HINT_SWAY_SECONDS : 0;
    }
}

static bool is_moving(const struct table *table) {
    return !session_at_rest(&table->play) || !animator_is_still(&table->play.animator) ||
           !effects_are_over(&table->effects) || table->sway_left > 0;
}

/* On a still board, a clock among the figures is all that can change. */
bool table_update(struct table *table, float seconds) {
    bool changed = is_moving(table);
    struct figures before = figures_of(&table->play);
    advance(table, seconds);
    struct figures after = figures_of(&table->play);
    for (int i = 0; table->has_panel && i < after.count; i++)
        changed = changed || figure_rounded(&after.list[i]) != figure_rounded(&before.list[i]);
    return changed || is_moving(table);
}
