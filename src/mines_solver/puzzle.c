#include "puzzle.h"

bool ggi_mines_puzzle_begin(ggi_mines_puzzle *puzzle, ggi_mines_work *work,
                            const ggi_mines_board *board, uint32_t clue_count) {
    uint32_t clues = clue_count + GGI_MINES_SPARE_CLUES;
    uint32_t spots = clues * GGI_MINES_MAX_NEIGHBORS;
    puzzle->clue_count = 0;
    puzzle->spot_count = 0;
    puzzle->unknown = board->unknown;
    puzzle->mines = board->mines_left;
    puzzle->clues = ggi_mines_take(work, clues, sizeof *puzzle->clues);
    puzzle->cells = ggi_mines_take(work, spots < board->cell_count ? spots : board->cell_count,
                                   sizeof *puzzle->cells);
    return puzzle->clues && puzzle->cells;
}

bool ggi_mines_puzzle_read(ggi_mines_puzzle *puzzle, ggi_mines_work *work,
                           const ggi_mines_board *board) {
    uint32_t clue_count = 0;
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        clue_count += ggi_mines_is_clue(board->readings[cell]);
    if (!ggi_mines_puzzle_begin(puzzle, work, board, clue_count))
        return false;
    for (uint32_t cell = 0; puzzle->clue_count < clue_count; cell++) {
        if (!ggi_mines_is_clue(board->readings[cell]))
            continue;
        ggi_mines_neighbors unknown;
        ggi_mines_neighbors_with(board, cell, GGI_MINES_UNKNOWN, &unknown);
        ggi_mines_puzzle_add(puzzle, &unknown, ggi_mines_missing_mines(board->readings[cell]));
    }
    return true;
}

void ggi_mines_puzzle_add_number(ggi_mines_puzzle *puzzle, const ggi_mines_board *board,
                                 uint32_t number, unsigned mines) {
    ggi_mines_neighbors cells;
    int missing = ggi_mines_read_number(board, number, mines, &cells);
    ggi_mines_puzzle_add(puzzle, &cells, missing);
}

void ggi_mines_puzzle_add(ggi_mines_puzzle *puzzle, const ggi_mines_neighbors *cells,
                          int32_t mines) {
    ggi_mines_clue *clue = &puzzle->clues[puzzle->clue_count++];
    clue->mines = mines;
    clue->spots.count = cells->count;
    for (uint32_t i = 0; i < cells->count; i++) {
        uint32_t cell = cells->cells[i];
        if (!ggi_mines_is_spot(puzzle, cell)) {
            puzzle->spot_of[cell] = puzzle->spot_count;
            puzzle->cells[puzzle->spot_count++] = cell;
        }
        clue->spots.cells[i] = puzzle->spot_of[cell];
    }
}

void ggi_mines_puzzle_suppose(ggi_mines_puzzle *puzzle, uint32_t cell, bool is_mine) {
    ggi_mines_puzzle_add(puzzle, &(ggi_mines_neighbors){1, {cell}}, is_mine);
}
