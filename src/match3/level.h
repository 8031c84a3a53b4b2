/* What makes a cell possible, and a level able to work. */
#ifndef GGI_MATCH3_LEVEL_H
#define GGI_MATCH3_LEVEL_H

#include "grid.h"

/* What is wrong with a cell, or NULL. A tile that lacks its colour passes: it is one to deal. */
const char *ggi_match3_cell_fault(const gg_match3_rules *rules, gg_match3_cell cell);

static inline bool ggi_match3_is_undealt(gg_match3_cell cell) {
    return ggi_match3_has_color(cell.kind) && !cell.color;
}

/* What a board holds, as far as it decides whether a level can work. Start it at zero. */
typedef struct ggi_match3_census {
    uint32_t open[GGI_MATCH3_MAX_SIDE]; /* a bit for each open cell of a row */
    int32_t jelly, crates, ingredients; /* cells that have any */
} ggi_match3_census;

void ggi_match3_census_add(ggi_match3_census *census, int x, int y, gg_match3_cell cell);
ggi_match3_census ggi_match3_census_of(const ggi_match3_grid *grid);

/* For a level that cannot work: sets the error, and returns the name of the rule to blame, or
 * "board". Otherwise returns NULL. */
const char *ggi_match3_level_fault(const gg_match3_rules *rules, const ggi_match3_census *census,
                                   gg_error *error);

/* Leaves out of the goals whatever the board no longer holds. */
void ggi_match3_trim_goals(gg_match3_rules *rules, const ggi_match3_census *census);

/* The sum of one of the grid's planes. */
int32_t ggi_match3_count_layers(const ggi_match3_grid *grid, const uint8_t *layers);

#endif
