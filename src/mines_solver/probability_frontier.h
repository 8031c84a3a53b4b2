/* The frontier is the unknown cells that lie beside a number. Every stage of a count works on it.
 */
#ifndef GGI_MINES_SOLVER_PROBABILITY_FRONTIER_H
#define GGI_MINES_SOLVER_PROBABILITY_FRONTIER_H

#include "puzzle.h"

/* A box holds spots that lie under the same clues. The first two instead hold the spots that logic
 * has decided. */
enum { GGI_MINES_SAFE_BOX, GGI_MINES_MINED_BOX, GGI_MINES_FIRST_BOX, GGI_MINES_NO_BOX = INT32_MAX };

typedef struct ggi_mines_spot {
    uint32_t box;
    uint32_t clue_count;
    uint32_t clues[GGI_MINES_MAX_NEIGHBORS + 1]; /* the extra one is for a supposed clue */
} ggi_mines_spot;

typedef struct ggi_mines_box {
    const ggi_mines_spot *spot; /* any one of its spots, which lists the clues */
    double odds;                /* of each spot, once counted */
    uint8_t size;
    uint8_t supposed; /* mines, while a layout is drawn */
    bool ordered;
    bool safe;  /* by the clues alone, without the total */
    bool mined; /* on every spot, and likewise */
} ggi_mines_box;

/* What a clue still demands of its undecided spots, and each stage's notes on that clue. */
typedef struct ggi_mines_demand {
    int8_t mines;
    int8_t room; /* undecided spots */
    uint8_t box_count;
    uint8_t boxes_to_order;
    uint8_t shift;  /* its place in the keys of the graph */
    uint8_t width;  /* in bits; 0 until it has one */
    uint8_t shared; /* undecided spots in common with the clue being compared; otherwise 0 */
    bool reached;
    uint32_t boxes[GGI_MINES_MAX_NEIGHBORS];
} ggi_mines_demand;

typedef struct ggi_mines_frontier {
    ggi_mines_spot *spots;
    ggi_mines_demand *demands; /* by clue */
    ggi_mines_box *boxes;
    uint32_t *queue; /* room for every clue, for any stage to use */
    uint32_t box_count;
    uint32_t safe_spots; /* in the safe box */
    uint32_t mined_spots;
} ggi_mines_frontier;

#endif
