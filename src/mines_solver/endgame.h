/* Perfect play in a region with few layouts, which nothing outside it affects. */
#ifndef GGI_MINES_SOLVER_ENDGAME_H
#define GGI_MINES_SOLVER_ENDGAME_H

#include "guess_position.h"

enum { GGI_MINES_MAX_REGION = 64 };

/* A set of a region's cells is a 64-bit mask, with a bit for each entry of `cells`. */
typedef struct ggi_mines_region {
    uint32_t size;
    int32_t mines;
    uint32_t layout_count;
    uint32_t cells[GGI_MINES_MAX_REGION];
} ggi_mines_region;

/* The cell's doubtful neighbours within the region. */
uint64_t ggi_mines_neighbors_in_region(const ggi_mines_guess_position *stuck,
                                       const ggi_mines_region *region, uint32_t cell);

/* The region's layouts, or NULL if budget or memory runs short. */
uint64_t *ggi_mines_list_layouts(ggi_mines_guess_position *stuck, const ggi_mines_region *region);

/* Finds the guess that clears the region in the most layouts. Returns false if budget or memory
 * runs short. */
bool ggi_mines_solve_region(ggi_mines_guess_position *stuck, const ggi_mines_region *region,
                            uint32_t *best);

#endif
