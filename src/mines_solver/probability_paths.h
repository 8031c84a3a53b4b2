/* Counts the paths through a component's graph by their mines: forwards for their number, and
 * backwards for the share of them that mines each box. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_PATHS_H
#define GGI_MINES_SOLVER_PROBABILITY_PATHS_H

#include "probability_graph.h"

/* Sets the ways that lead to each viable node. Those of the last node are the component's. */
bool ggi_mines_count_paths(ggi_mines_graph *graph, ggi_mines_work *work,
                           const ggi_mines_component *component);

/* Beside the ways to a node lie, for the same numbers of mines, the ways to complete the whole
 * board from there. They are zero at first. */
static inline ggi_mines_series ggi_mines_completions(const ggi_mines_series *ways) {
    return (ggi_mines_series){ways->low, ways->high, ways->terms + ggi_mines_term_count(ways)};
}

/* Sets the odds of the component's boxes, from the completions of its last node. */
void ggi_mines_find_component_odds(ggi_mines_graph *graph, ggi_mines_frontier *frontier,
                                   const ggi_mines_component *component);

#endif
