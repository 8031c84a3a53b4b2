/* ZiNi: the clicks in which a greedy player who knows the layout clears it with flags and chords.
 * docs/minesweeper-solver.md defines it, and the words "unit" and "premium". */
#ifndef GGI_MINES_SOLVER_ZINI_H
#define GGI_MINES_SOLVER_ZINI_H

#include "board.h"
#include "work.h"

/* Of the board it reads only the geometry. Returns false if the work runs short. */
bool ggi_mines_zini(ggi_mines_work *work, const ggi_mines_board *board, const uint8_t *is_mine,
                    bool is_human, int32_t *clicks);

#endif
