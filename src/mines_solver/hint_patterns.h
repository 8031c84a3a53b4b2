/* The safe cells that a player sees at a glance: beside a 0, by two numbers, or beside a number
 * whose mines are all forced. Such a proof holds however many more cells are opened, so each number
 * is looked at again only when something beside it changes. */
#ifndef GGI_MINES_SOLVER_HINT_PATTERNS_H
#define GGI_MINES_SOLVER_HINT_PATTERNS_H

#include "board.h"
#include "work.h"

typedef struct ggi_mines_patterns {
    uint8_t *lengths; /* by cell: how many numbers its shortest pattern takes at most, or 0 */
    uint8_t *overlap; /* by cell, zero between calls */
} ggi_mines_patterns;

/* A safe cell, and the one or two numbers that prove it with the help of forced mines. */
typedef struct ggi_mines_pattern {
    uint32_t cell;
    ggi_mines_neighbors numbers;
} ggi_mines_pattern;

/* Takes in what has changed on the board. */
void ggi_mines_patterns_update(ggi_mines_patterns *patterns, const ggi_mines_board *board);

/* Returns the length of the shortest pattern and sets the first cell that has it, or returns 0. */
int ggi_mines_shortest_pattern(const ggi_mines_patterns *patterns, const ggi_mines_board *board,
                               uint32_t *cell);

/* The numbers of a cell's shortest pattern. */
ggi_mines_pattern ggi_mines_explain_pattern(ggi_mines_patterns *patterns,
                                            const ggi_mines_board *board, uint32_t cell);

/* Searches the board for the next simplest kind of pattern: two numbers that prove a cell safe once
 * their forced mines are taken off. Short of budget, it gives the best that it has found. */
bool ggi_mines_find_reduced_pair(ggi_mines_patterns *patterns, ggi_mines_work *work,
                                 const ggi_mines_board *board, ggi_mines_pattern *found);

#endif
