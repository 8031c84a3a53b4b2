/* The guess of last resort, which needs no count. */
#include "guess.h"

/* The budget is already spent, so on a huge board only this many unknown cells are weighed. */
enum { MOST_ESTIMATED_CELLS = 1 << 14 };

/* The highest odds that any one number beside the cell gives it. A cell with no number beside it
 * gets the density of the mines that are left. */
static double estimate_odds(const ggi_mines_board *board, uint32_t cell) {
    if (!(board->flags[cell] & GGI_MINES_TOUCHED))
        return (board->mines_left + 0.5) / (board->unknown + 1);
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &numbers);
    double worst = 0;
    for (uint32_t i = 0; i < numbers.count; i++) {
        ggi_mines_reading reading = board->readings[numbers.cells[i]];
        double odds = (double)ggi_mines_missing_mines(reading) / (reading.covered - reading.forced);
        worst = odds > worst ? odds : worst;
    }
    return worst;
}

uint32_t ggi_mines_estimate_guess(const ggi_mines_board *board, double *estimate) {
    uint32_t best = 0;
    *estimate = 2;
    uint32_t weighed = 0;
    for (uint32_t cell = 0; cell < board->cell_count && weighed < MOST_ESTIMATED_CELLS; cell++) {
        if ((board->flags[cell] & (GGI_MINES_UNKNOWN | GGI_MINES_EVIDENT)) != GGI_MINES_UNKNOWN)
            continue;
        weighed++;
        double odds = estimate_odds(board, cell);
        if (odds < *estimate) {
            *estimate = odds;
            best = cell;
        }
    }
    return best;
}
