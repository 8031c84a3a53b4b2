/* What the bots work out once for a hint, and then use to judge each position that could follow.
 *
 * Worth and cost are integers, so that every platform gives the same hints. A plain tile's worth of
 * progress is about 100. The weights in this folder were tuned by self-play. */
#ifndef GGI_MATCH3_SOLVER_APPRAISER_H
#define GGI_MATCH3_SOLVER_APPRAISER_H

#include "../match3/flow.h"

enum { GGI_MATCH3_MAX_SPOTS = (GGI_MATCH3_MAX_SIDE + 1) * GGI_MATCH3_MAX_SIDE };

/* What a piece means to the player, from its row of the table and the goals that are not met. */
typedef struct ggi_match3_price {
    int32_t effort;    /* the percentage of a cell's hardness that one of its layers takes */
    int32_t hindrance; /* the percentage of a cell's obstruction that one of its layers causes */
    int32_t layer;     /* the cost of each layer, wherever it lies */
    int32_t gift;      /* the worth of what its breaking brings */
    int32_t growth;    /* the cost of what it brings after a move that does not hurt it */
    ggi_match3_piece_set makers; /* the pieces whose effects place it */
} ggi_match3_price;

typedef struct ggi_match3_prices {
    ggi_match3_price of[GGI_MATCH3_MAX_PIECES + 1];
    ggi_match3_piece_set wanted;  /* a goal needs them hurt, gone or delivered */
    ggi_match3_piece_set counted; /* of those, the ones of which a goal needs a number */
    ggi_match3_piece_set offered; /* a source may give them */
    ggi_match3_piece_set lasting; /* nothing hurts them */
    int floor_to_lay;             /* or 0 */
} ggi_match3_prices;

/* The board as the hint finds it. The arrays are by spot. */
typedef struct ggi_match3_maps {
    int32_t hardness[GGI_MATCH3_MAX_SPOTS]; /* the cost of one hit here */
    int32_t distance[GGI_MATCH3_MAX_SPOTS]; /* the cost of bringing a piece from here to an exit */
    int16_t onward[GGI_MATCH3_MAX_SPOTS];   /* the next cell of that way, or none */
    int32_t need[GGI_MATCH3_MAX_SPOTS];     /* the worth of a hit here */
    int32_t obstruction[GGI_MATCH3_MAX_SPOTS]; /* the cost of an obstacle's layer here */
    bool is_fed[GGI_MATCH3_MAX_SPOTS];         /* new tiles can fall here without a slide */
    int32_t row_need[GGI_MATCH3_MAX_SIDE], column_need[GGI_MATCH3_MAX_SIDE];
    int32_t total_hardness;   /* of the open cells */
    int32_t longest_distance; /* from a source that has a way to an exit */
} ggi_match3_maps;

typedef struct ggi_match3_appraiser {
    ggi_match3_position first;   /* the head of the position that the hint is for */
    bool minds_the_limit;        /* without this, the moves that are left change no value */
    bool has_only_points_to_win; /* there is no goal, or the game plays on with them all met */
    ggi_match3_prices prices;
    ggi_match3_maps maps;
} ggi_match3_appraiser;

#endif
