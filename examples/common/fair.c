#include "fair.h"

#include "advice.h"

#include <stdlib.h>

enum { MOST_NEIGHBORS = 8 };

/* Lists the cells that a click would open, and returns how many. */
static size_t list_targets(const struct session *play, point cell, uint32_t *targets) {
    uint32_t clicked = (uint32_t)scene_index(&play->animator.scene, cell);
    uint32_t around[MOST_NEIGHBORS] = {clicked};
    size_t candidates = 1;
    size_t count = 0;
    int flags = 0;
    if (scene_cell(&play->animator.scene, cell)->kind == GG_MINES_OPEN)
        gg_mines_neighbors(gg_game_as_mines(play->game), cell.x, cell.y, around, MOST_NEIGHBORS,
                           &candidates);
    for (size_t i = 0; i < candidates; i++) {
        uint8_t kind = play->view[around[i]].kind;
        flags += kind == GG_MINES_FLAG || kind == GG_MINES_SURVIVED;
        if (kind == GG_MINES_COVERED || kind == GG_MINES_QUESTION)
            targets[count++] = around[i];
    }
    return flags == play->view[clicked].adjacent ? count : 0;
}

/* Grants the wish for the first target that some layout allows, and returns whether one did. */
static bool grant(struct session *play, int32_t wish, const uint32_t *targets, size_t count) {
    size_t cells = (size_t)scene_cell_count(&play->animator.scene);
    uint8_t *is_mine = renew(NULL, cells, 1);
    gg_status status = GG_REJECTED;
    for (size_t i = 0; i < count && status == GG_REJECTED; i++) {
        point at = scene_point(&play->animator.scene, (int)targets[i]);
        status = gg_mines_solver_sample(play->solver_mines, play->view, cells, at.x, at.y, wish,
                                        gg_game_hash(play->game), is_mine);
    }
    if (status == GG_OK)
        status = gg_mines_move_mines(gg_game_as_mines(play->game), is_mine, cells);
    free(is_mine);
    return status == GG_OK;
}

/* A cell that is certainly safe cannot be made a mine, so sound play is never punished. Where the
 * solver cannot be sure, or the level fixes the mines, they stay as they are. */
const char *make_fair(struct session *play, point cell) {
    uint32_t targets[MOST_NEIGHBORS];
    gg_mines_hint best;
    size_t cells = look_at_mines(play, 0);
    size_t count = list_targets(play, cell, targets);
    if (count == 0 || !mines_are_laid(play) ||
        gg_mines_solver_hint(play->solver_mines, play->view, cells, &best, sizeof best) != GG_OK ||
        best.estimated)
        return "";
    if (best.reason != GG_MINES_REASON_GUESS)
        return grant(play, GG_MINES_WISH_MINE, targets, count)
                   ? "That was a needless guess: another cell was certainly safe."
                   : "";
    return grant(play, GG_MINES_WISH_SAFE, targets, count) && count == 1
               ? "You had to guess, so the cell was safe."
               : "";
}
