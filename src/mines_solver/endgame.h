/* Perfect play in a region with few layouts, on which nothing outside it bears. */
#ifndef GGI_MINES_SOLVER_ENDGAME_H
#define GGI_MINES_SOLVER_ENDGAME_H

#include "guess_dilemma.h"

enum { GGI_MINES_MAX_REGION = 64 };

/* A set of a region's cells is a bit for each. */
typedef struct ggi_mines_region {
    uint32_t size;
    int32_t mines;
    uint32_t layout_count;
    uint32_t cells[GGI_MINES_MAX_REGION];
} ggi_mines_region;

/* The cell's doubtful neighbours within the region. */
uint64_t ggi_mines_region_near(const ggi_mines_dilemma *dilemma, const ggi_mines_region *region,
                               uint32_t cell);

/* The region's layouts, or NULL for a shortage. */
uint64_t *ggi_mines_list_layouts(ggi_mines_dilemma *dilemma, const ggi_mines_region *region);

/* Finds the guess that clears the region in the most layouts. Fails for a shortage. */
bool ggi_mines_solve_region(ggi_mines_dilemma *dilemma, const ggi_mines_region *region,
                            uint32_t *best);

#endif
