/* Minesweeper's table of operations, for the code that makes a game. */
#ifndef GGI_MINES_GAME_H
#define GGI_MINES_GAME_H

#include "state.h"

extern const ggi_ops ggi_mines_ops;

#endif
