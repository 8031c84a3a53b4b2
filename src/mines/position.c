#include "position.h"

#include "fast_ending.h"
#include "layout.h"

#include <string.h>

static void deal_given(gg_mines *game) {
    game->position = (ggi_mines_position){.is_laid = true};
    memcpy(ggi_mines_kinds(game), ggi_mines_start_kinds(game), ggi_cell_count(&game->core));
    ggi_mines_recount(game);
}

static void deal_anew(gg_mines *game) {
    size_t cells = ggi_cell_count(&game->core);
    game->position = (ggi_mines_position){.safe_left = (int32_t)cells - game->rules.mines,
                                          .state = GG_STATE_PLAYING,
                                          .is_laid = game->rules.first_click == GG_MINES_FIRST_ANY};
    memset(ggi_mines_kinds(game), GG_MINES_COVERED, cells);
    memset(ggi_mines_layout(game), 0, cells);
    memset(ggi_mines_ending_index(game), 0, ggi_mines_ending_index_size(cells));
    if (game->position.is_laid)
        ggi_mines_scatter(game, &(ggi_mines_clearing){0}, NULL);
}

void ggi_mines_deal(ggi_game *core) {
    gg_mines *game = (gg_mines *)core;
    if (game->layout_is_given)
        deal_given(game);
    else
        deal_anew(game);
}

void ggi_mines_recount(gg_mines *game) {
    ggi_mines_position *position = &game->position;
    const uint8_t *kinds = ggi_mines_kinds(game);
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    position->flags = 0;
    position->survived = 0;
    position->safe_left = (int32_t)cells - game->rules.mines;
    for (uint32_t cell = 0; cell < cells; cell++) {
        position->safe_left -= kinds[cell] == GG_MINES_OPEN;
        position->survived += kinds[cell] == GG_MINES_SURVIVED;
        if (ggi_mines_counts_as_flag(kinds[cell]) || kinds[cell] == GG_MINES_WRONG_FLAG) {
            position->flags++;
            ggi_mines_note_for_ending(game, cell);
        }
    }
    if (memchr(kinds, GG_MINES_EXPLODED, cells))
        position->state = GG_STATE_LOST;
    else
        position->state = position->safe_left ? GG_STATE_PLAYING : GG_STATE_WON;
}

static const char *find_fault_of_loss(const gg_mines *game, uint32_t cell) {
    const uint8_t *kinds = ggi_mines_kinds(game);
    if (game->position.state != GG_STATE_LOST)
        return "mines and wrong flags show only once a mine has gone off";
    if (kinds[cell] == GG_MINES_WRONG_FLAG)
        return ggi_mines_is_mine(game, cell) ? "a wrong flag is on a mine" : NULL;
    if (!ggi_mines_is_mine(game, cell))
        return "a safe cell shows a mine";
    if (kinds[cell] == GG_MINES_EXPLODED && memchr(kinds, GG_MINES_EXPLODED, cell))
        return "a second mine has gone off, but the first ends the game";
    if (kinds[cell] == GG_MINES_EXPLODED && game->position.safe_left == 0)
        return "a mine has gone off, but every safe cell is open";
    if (kinds[cell] == GG_MINES_EXPLODED && ggi_mines_lives_left(game) > 0)
        return "a mine has ended the game, but an extra life is left";
    return NULL;
}

const char *ggi_mines_find_fault(const gg_mines *game, uint32_t cell) {
    switch (ggi_mines_kinds(game)[cell]) {
    case GG_MINES_COVERED:
    case GG_MINES_FLAG:
        return NULL;
    case GG_MINES_QUESTION:
        return game->rules.question_marks ? NULL
                                          : "a cell has a question mark, but question_marks is off";
    case GG_MINES_OPEN:
        if (!game->position.is_laid)
            return "a cell is open before the mines are laid";
        return ggi_mines_is_mine(game, cell) ? "an open cell holds a mine" : NULL;
    case GG_MINES_SURVIVED:
        if (ggi_mines_lives_left(game) < 0)
            return "more mines were survived than extra_lives allows";
        return ggi_mines_is_mine(game, cell) ? NULL : "a safe cell shows a mine";
    default:
        return find_fault_of_loss(game, cell);
    }
}
