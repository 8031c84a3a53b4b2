/* Counts the layouts that fit a puzzle, in three stages; a caller goes only as far as it needs.
 * The first two return GG_ERR_ARGUMENT if no layout fits, or else any shortage of budget or memory.
 */
#ifndef GGI_MINES_SOLVER_PROBABILITY_H
#define GGI_MINES_SOLVER_PROBABILITY_H

#include "probability_graph.h"
#include "probability_total.h"

typedef struct ggi_mines_count {
    const ggi_mines_puzzle *puzzle;
    ggi_mines_frontier frontier;
    ggi_mines_graph graph;
    ggi_mines_component *components;
    uint32_t component_count;
    ggi_mines_total total;
} ggi_mines_count;

/* Stage one uses the clues but not the mine total, and marks the boxes that they decide. A
 * component that is too much for the budget does not keep the others from being marked. */
gg_status ggi_mines_count_components(ggi_mines_count *count, ggi_mines_work *work,
                                     const ggi_mines_puzzle *puzzle);

/* Stage two brings in the mine total. It finds the number of layouts, and the interior's odds. */
gg_status ggi_mines_count_total(ggi_mines_count *count, ggi_mines_work *work);

/* Stage three finds the odds of every box. */
void ggi_mines_find_box_odds(ggi_mines_count *count);

/* Runs the first two stages. */
gg_status ggi_mines_count_layouts(ggi_mines_count *count, ggi_mines_work *work,
                                  const ggi_mines_puzzle *puzzle);

/* After stage three, writes the odds of every cell of the board that the puzzle was read from. */
void ggi_mines_write_odds(const ggi_mines_count *count, const ggi_mines_board *board, double *odds);

static inline const ggi_mines_box *ggi_mines_box_of(const ggi_mines_count *count, uint32_t spot) {
    return &count->frontier.boxes[count->frontier.spots[spot].box];
}

#endif
