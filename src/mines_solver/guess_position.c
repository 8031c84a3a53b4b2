#include "guess_position.h"

enum { STEPS_PER_SIFTED_CELL = 4 };

bool ggi_mines_guess_position_init(ggi_mines_guess_position *stuck, const ggi_mines_puzzle *whole) {
    const ggi_mines_board *board = stuck->board;
    ggi_mines_puzzle *puzzle = &stuck->puzzle;
    puzzle->spot_of = whole->spot_of;
    if (!ggi_mines_spend(stuck->work, (uint64_t)STEPS_PER_SIFTED_CELL * board->cell_count) ||
        !ggi_mines_puzzle_begin(puzzle, stuck->work, board, whole->clue_count))
        return false;
    puzzle->unknown = 0;
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        puzzle->unknown += ggi_mines_is_doubtful(stuck, cell);
    puzzle->mines -= board->unknown - puzzle->unknown;
    for (uint32_t i = 0; i < whole->clue_count; i++) {
        const ggi_mines_clue *clue = &whole->clues[i];
        ggi_mines_neighbors cells = {0};
        for (uint32_t j = 0; j < clue->spots.count; j++) {
            cells.cells[cells.count] = whole->cells[clue->spots.cells[j]];
            cells.count += ggi_mines_is_doubtful(stuck, cells.cells[cells.count]);
        }
        ggi_mines_puzzle_add(puzzle, &cells,
                             clue->mines - (int32_t)(clue->spots.count - cells.count));
    }
    return ggi_mines_count_layouts(&stuck->count, stuck->work, puzzle) == GG_OK;
}

void ggi_mines_doubtful_neighbors(const ggi_mines_guess_position *stuck, uint32_t cell,
                                  ggi_mines_neighbors *found) {
    ggi_mines_neighbors_with(stuck->board, cell, GGI_MINES_UNKNOWN, found);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        found->cells[kept] = found->cells[i];
        kept += ggi_mines_is_doubtful(stuck, found->cells[i]);
    }
    found->count = kept;
}

bool ggi_mines_what_if(ggi_mines_guess_position *stuck, const ggi_mines_puzzle *supposed,
                       ggi_mines_count *count, double *chance) {
    gg_status status = ggi_mines_count_layouts(count, stuck->work, supposed);
    *chance = status == GG_OK ? ggi_mines_layout_ratio(&count->total, &stuck->count.total) : 0;
    return status == GG_OK || status == GG_ERR_ARGUMENT;
}
