#include "survey.h"

#include "chart.h"
#include "fall.h"

#include <string.h>

void ggi_match3_hide_covered_colors(gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    for (int spot = 0; ggi_match3_defines_pieces(game) && spot < board.spots; spot++)
        board.color[spot] =
            ggi_match3_color_under_cover(game, &board, spot, ggi_match3_color_at(&board, spot));
}

static void survey_cell(gg_match3 *game, const ggi_match3_grid *board, int spot) {
    ggi_match3_position *position = &game->position;
    if (board->terrain[spot] || board->crate[spot] || board->lock[spot])
        position->obstructed |= ggi_match3_column_bit(game, spot);
    position->open_cells -= board->terrain[spot] != GG_MATCH3_OPEN;
    position->jelly_left += board->names[spot].floor ? 0 : board->jelly[spot];
    position->crates_left += board->names[spot].piece ? 0 : board->crate[spot];
    for (int slot = 0; slot < GGI_MATCH3_SLOTS; slot++)
        position->on_board[ggi_match3_piece_at(board, spot, slot)]++;
}

static void survey_pieces(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    position->obstructed = 0;
    position->jelly_left = position->crates_left = 0;
    position->open_cells = (int32_t)ggi_cell_count(&game->core);
    memset(position->on_board, 0, sizeof position->on_board);
    for (int spot = 0; spot < board.spots; spot++)
        if (board.terrain[spot] | board.jelly[spot] | board.crate[spot] | board.lock[spot] |
                board.names[spot].piece ||
            board.kind[spot] == GG_MATCH3_INGREDIENT)
            survey_cell(game, &board, spot);
    position->on_board[0] = 0;
    position->present = 0;
    for (int number = 1; number <= game->level.piece_count; number++) {
        position->on_board[number] =
            (uint16_t)(position->on_board[number] / ggi_match3_cells_of_piece(game, number));
        position->present |= position->on_board[number] ? ggi_match3_only(number) : 0;
    }
}

void ggi_match3_survey(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    ggi_match3_chart_flow(game, ggi_match3_board(game).terrain);
    ggi_match3_hide_covered_colors(game);
    survey_pieces(game);
    ggi_match3_recheck_falling(game);
    position->may_be_armed = memchr(ggi_match3_board(game).kind, GG_MATCH3_WRAPPED_ARMED,
                                    (size_t)game->shape.spots) != NULL;
    ggi_match3_note_any_change(game);
}
