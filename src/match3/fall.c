#include "fall.h"

#include "../core/compiler.h"
#include "fast_fall.h"
#include "refill.h"
#include "scratch.h"
#include "view.h"

static bool is_gap(const ggi_match3_grid *board, int spot) {
    return !board->kind[spot] && !board->crate[spot] && board->terrain[spot] == GG_MATCH3_OPEN;
}

static bool stops_tiles(const ggi_match3_grid *board, int spot) {
    return board->terrain[spot] == GG_MATCH3_WALL || board->crate[spot] || board->lock[spot];
}

/* The cell that a tile falls from to get here, or a negative spot if it comes from above the board.
 * This and diagonal_donor are all that knows which way is down. */
static int upstream(const ggi_match3_grid *board, int spot) {
    do
        spot -= board->stride;
    while (spot >= 0 && board->terrain[spot] == GG_MATCH3_HOLE);
    return spot;
}

bool ggi_match3_is_delivered(const ggi_match3_grid *board, int spot) {
    if (board->kind[spot] != GG_MATCH3_INGREDIENT || board->lock[spot])
        return false;
    for (int below = spot + board->stride; below < board->spots; below += board->stride)
        if (board->terrain[below] == GG_MATCH3_OPEN)
            return false;
    return true;
}

/* The tile that can slide into a gap: the upper left one, or else the upper right. */
static int diagonal_donor(const ggi_match3_grid *board, int gap) {
    int above = gap - board->stride;
    for (int donor = above - 1; donor <= above + 1; donor += 2)
        if (ggi_match3_is_loose(board, donor) && !ggi_match3_is_delivered(board, donor))
            return donor;
    return GGI_MATCH3_NOWHERE;
}

bool ggi_match3_can_fall(const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    for (int spot = 0; spot < board.spots; spot++) {
        if (!is_gap(&board, spot) || ggi_match3_x(game, spot) == game->core.width)
            continue;
        int source = upstream(&board, spot);
        if (source < 0 || ggi_match3_is_loose(&board, source) ||
            diagonal_donor(&board, spot) != GGI_MATCH3_NOWHERE)
            return true;
    }
    return false;
}

static void move_tile(gg_match3 *game, const ggi_match3_grid *board, uint32_t beat, int from,
                      int to) {
    board->color[to] = board->color[from];
    board->kind[to] = board->kind[from];
    board->color[from] = board->kind[from] = 0;
    if (!game->core.animated)
        return;
    *ggi_match3_id(game, to) = *ggi_match3_id(game, from);
    *ggi_match3_id(game, from) = 0;
    ggi_match3_show_move(game, beat, *ggi_match3_id(game, to), from, to);
}

/* New tiles queue above the board, the lowest first. */
static void refill(gg_match3 *game, const ggi_match3_grid *board, uint32_t beat, int gap) {
    for (int entry_row = -1; gap >= 0; gap = upstream(board, gap), entry_row--) {
        board->color[gap] = ggi_match3_draw_refill(game);
        board->kind[gap] = GG_MATCH3_PLAIN;
        if (game->core.animated)
            ggi_match3_show_new_tile(game, beat, gap, entry_row);
    }
}

static void drop_column(gg_match3 *game, uint32_t beat, int foot) {
    ggi_match3_grid board = ggi_match3_board(game);
    int gap = GGI_MATCH3_NOWHERE; /* the lowest that the tiles above can reach */
    for (int spot = foot; spot >= 0; spot -= board.stride) {
        if (stops_tiles(&board, spot)) {
            gap = GGI_MATCH3_NOWHERE;
        } else if (gap == GGI_MATCH3_NOWHERE) {
            gap = is_gap(&board, spot) ? spot : GGI_MATCH3_NOWHERE;
        } else if (board.kind[spot]) {
            move_tile(game, &board, beat, spot, gap);
            gap = upstream(&board, gap);
        }
    }
    refill(game, &board, beat, gap);
}

static void drop_columns(gg_match3 *game, uint32_t columns) {
    uint32_t beat = ggi_match3_next_beat(game);
    int lowest_row = ggi_match3_y(game, game->position.changed_end - 1);
    for (; columns; columns &= columns - 1) {
        int x = ggi_lowest_bit(columns);
        int foot = ggi_match3_spot(game, x, lowest_row);
        ggi_match3_count_work(game, lowest_row + 1);
        if (game->core.animated || (game->position.obstructed >> x & 1))
            drop_column(game, beat, foot);
        else
            ggi_match3_drop_clear_column(game, foot);
    }
}

/* The gaps that a straight fall has left lie under obstacles, and each takes a tile from an upper
 * diagonal. The gap that such a tile leaves waits for the next straight fall. Returns the columns
 * that changed. */
static uint32_t slide_diagonally(gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    uint32_t beat = ggi_match3_next_beat(game);
    uint32_t changed = 0;
    uint32_t vacated = 0;
    ggi_match3_count_work(game, game->core.height * ggi_count_bits(game->position.obstructed));
    for (int row = board.spots - board.stride; row > 0; row -= board.stride) {
        uint32_t takers = game->position.obstructed & ~vacated;
        for (vacated = 0; takers; takers &= takers - 1) {
            int spot = row + ggi_lowest_bit(takers);
            int donor = is_gap(&board, spot) ? diagonal_donor(&board, spot) : GGI_MATCH3_NOWHERE;
            if (donor == GGI_MATCH3_NOWHERE)
                continue;
            move_tile(game, &board, beat, donor, spot);
            vacated |= ggi_match3_column_bit(game, donor);
            changed |= vacated | ggi_match3_column_bit(game, spot);
        }
    }
    return changed;
}

/* Only around obstacles can a tile end lower than the lowest that was cleared. */
void ggi_match3_fall(gg_match3 *game, uint32_t columns) {
    if (game->position.obstructed)
        ggi_match3_note_any_change(game);
    do {
        drop_columns(game, columns);
        columns = game->position.obstructed ? slide_diagonally(game) : 0;
    } while (columns);
    game->position.falling = false;
}
