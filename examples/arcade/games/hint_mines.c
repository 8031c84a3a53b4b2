#include "hint_mines.h"

#include "../../common/frame_budget.h"

#include <gridgames/mines_solver.h>

static void explain(struct table *table, const gg_mines_hint *hint) {
    static const char *const REASONS[] = {
        [GG_MINES_REASON_ONE_NUMBER] = "Safe: one number proves it.",
        [GG_MINES_REASON_TWO_NUMBERS] = "Safe: the two gold numbers prove it together.",
        [GG_MINES_REASON_GROUP] = "Safe: the gold numbers prove it together.",
        [GG_MINES_REASON_MINE_TOTAL] = "Safe: every mine is needed elsewhere."};
    if (hint->reason < COUNT(REASONS))
        table_say(table, REASONS[hint->reason]);
    else if (scene_count(&table->animator.scene, GG_MINES_OPEN) == 0)
        table_say(table, "No clues yet. This is a good place to start.");
    else
        SDL_snprintf(table->message, sizeof table->message,
                     "No cell is certain. This is the best guess, with a risk of %s%.0f%%.",
                     hint->estimated ? "about " : "", 100 * hint->probability);
}

/* A proof is easier to follow with the mines that its numbers touch in sight. */
static void mark_proof(struct table *table, const gg_mines_cell *view, size_t cells) {
    uint32_t proof[MAX_CELLS];
    double odds[MAX_CELLS];
    size_t count = 0;
    if (gg_mines_solver_proof(table->solver, proof, MAX_CELLS, &count) != GG_OK)
        return;
    bool exact = gg_mines_solver_probabilities(table->solver, view, cells, odds) == GG_OK;
    for (size_t i = 0; i < count; i++) {
        spot at = scene_spot(&table->animator.scene, (int)proof[i]);
        uint32_t around[8];
        size_t neighbors = 0;
        gg_mines_neighbors(table->handle, at.x, at.y, around, COUNT(around), &neighbors);
        table->hint.roles[proof[i]] = ROLE_PROOF;
        for (size_t j = 0; exact && j < neighbors; j++)
            if (odds[around[j]] == 1)
                table->hint.roles[around[j]] = ROLE_MINE;
    }
}

gg_status hint_mines(struct table *table) {
    const struct scene *scene = &table->animator.scene;
    size_t cells = (size_t)scene->width * (size_t)scene->height;
    gg_mines_cell view[MAX_CELLS];
    gg_mines_hint hint;
    gg_mines_get_board(table->handle, view, cells);
    gg_mines_solver_set_budget(table->solver, FRAME_BUDGET_MINES);
    gg_status status = gg_mines_solver_hint(table->solver, view, cells, &hint, sizeof hint);
    if (status != GG_OK) {
        table_say(table, gg_status_text(status));
        return status;
    }
    spot at = {hint.x, hint.y};
    table->hint.action = (struct action){OBEY_HINT, .cell = at};
    table->hint.roles[scene_index(scene, at)] =
        hint.reason == GG_MINES_REASON_GUESS ? ROLE_GUESS : ROLE_TARGET;
    mark_proof(table, view, cells);
    explain(table, &hint);
    return GG_OK;
}
