/* A board reduced to what a count needs, without its geometry. A clue is a number: it puts so many
 * mines on a few unknown cells. The cells that any clue names are the spots, and are numbered from
 * 0. The other unknown cells are the interior. */
#ifndef GGI_MINES_SOLVER_PUZZLE_H
#define GGI_MINES_SOLVER_PUZZLE_H

#include "board.h"
#include "work.h"

typedef struct ggi_mines_clue {
    ggi_mines_neighbors spots;
    int32_t mines;
} ggi_mines_clue;

/* A copy may take further clues and be thrown away; the original is unharmed. */
typedef struct ggi_mines_puzzle {
    ggi_mines_clue *clues;
    uint32_t clue_count;
    uint32_t spot_count;
    uint32_t *cells;   /* by spot */
    uint32_t *spot_of; /* by cell; an entry holds only if `cells` agrees, so none is ever cleared */
    int32_t unknown;   /* spots and interior */
    int32_t mines;     /* among them */
} ggi_mines_puzzle;

/* A puzzle has room for this many supposed clues beyond the board's. At most one of them may name
 * several cells. */
enum { GGI_MINES_SPARE_CLUES = 16 };

/* Empties a puzzle whose `spot_of` is set, with room for that many of the board's clues. */
bool ggi_mines_puzzle_begin(ggi_mines_puzzle *puzzle, ggi_mines_work *work,
                            const ggi_mines_board *board, uint32_t clue_count);

/* Fills it with the board's unknown cells and the numbers beside them. */
bool ggi_mines_puzzle_read(ggi_mines_puzzle *puzzle, ggi_mines_work *work,
                           const ggi_mines_board *board);

void ggi_mines_puzzle_add(ggi_mines_puzzle *puzzle, const ggi_mines_neighbors *cells,
                          int32_t mines);

/* Adds an open cell's clue, as ggi_mines_read_number gives it. */
void ggi_mines_puzzle_add_number(ggi_mines_puzzle *puzzle, const ggi_mines_board *board,
                                 uint32_t number, unsigned mines);

/* Adds a clue that settles one cell. */
void ggi_mines_puzzle_suppose(ggi_mines_puzzle *puzzle, uint32_t cell, bool is_mine);

static inline bool ggi_mines_is_spot(const ggi_mines_puzzle *puzzle, uint32_t cell) {
    uint32_t spot = puzzle->spot_of[cell];
    return spot < puzzle->spot_count && puzzle->cells[spot] == cell;
}

#endif
