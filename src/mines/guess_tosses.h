/* Coin tosses, the players' 50/50s: mines that could trade places with safe cells without any
 * number showing it. Layouts with a toss are half lost already, so to risk them costs little. */
#ifndef GGI_MINES_GUESS_TOSSES_H
#define GGI_MINES_GUESS_TOSSES_H

#include "guess_dilemma.h"

/* By cell, adds the chance that its mine would be part of a toss, or would hide one, to `stakes`.
 * Returns true with a cell whose mine can only be one side of a toss: no later moment is better to
 * open that, and what it shows may help. */
bool ggi_mines_find_tosses(ggi_mines_dilemma *dilemma, double *stakes, uint32_t *unavoidable);

#endif
