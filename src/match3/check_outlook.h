/* All that might ever happen in a level, whatever is dealt, drawn and swapped.
 *
 * It starts from the start board, and adds what could follow until nothing more can. Every doubt is
 * settled in favour of "might", so what the outlook lacks is certain never to happen. */
#ifndef GGI_MATCH3_CHECK_OUTLOOK_H
#define GGI_MATCH3_CHECK_OUTLOOK_H

#include "flow.h"

/* A set of things, with a bit for each, so a set of pieces is one too. In a cell, a plain tile of
 * any colour is GGI_MATCH3_THING_PLAIN, and either stripe is GGI_MATCH3_THING_STRIPE. */
typedef uint64_t ggi_match3_thing_set;

/* In a set of things, this marks the tiles that have come from a source. */
enum { GGI_MATCH3_THING_FRESH = GGI_MATCH3_THINGS };

/* What might happen in one cell. */
typedef struct ggi_match3_prospect {
    ggi_match3_thing_set held;    /* what might ever be here */
    ggi_match3_thing_set born;    /* what a source, an effect or a spreading floor might add here */
    ggi_match3_thing_set offered; /* what an effect would put here, on a plain tile */
    ggi_match3_piece_set hurt;    /* the pieces that might be hurt here */
    ggi_match3_piece_set acted;   /* the pieces whose effects from here are allowed for */
    ggi_match3_piece_set breaks;  /* those that might be hurt here, or where they can go next */
    ggi_match3_piece_set goes;    /* the same, or that might leave the board unhurt */
    uint8_t hits;                 /* GG_MATCH3_HURT_BY_MATCH and the other two causes */
} ggi_match3_prospect;

/* The things of a level by what they are. */
typedef struct ggi_match3_sorts {
    ggi_match3_thing_set in_slot[GGI_MATCH3_SLOTS];
    ggi_match3_thing_set specials, colored, swappable, shuffled;
} ggi_match3_sorts;

typedef struct ggi_match3_outlook {
    const gg_match3 *game; /* its flow must be that of its start board */
    ggi_match3_grid start;
    ggi_match3_sorts sorts;
    /* One for each spot, and a last one through which shuffles pass. */
    ggi_match3_prospect *cells;

    /* What holds for the whole board. */
    ggi_match3_thing_set held, born;
    ggi_match3_thing_set made;    /* the specials that matches might make */
    ggi_match3_thing_set carried; /* the specials that effects might fire */
    ggi_match3_thing_set offered; /* what an effect would put on any plain tile */
    ggi_match3_piece_set hit_by_name;
    unsigned colors;     /* a bit for each that a tile might have */
    unsigned new_colors; /* a bit for each that a source or an effect names */
    bool blasts_anywhere;
    bool places_tiles; /* an effect might place a tile */
    bool has_grown;
} ggi_match3_outlook;

static inline size_t ggi_match3_prospects_size(const gg_match3 *game) {
    return ((size_t)game->shape.spots + 1) * sizeof(ggi_match3_prospect);
}

/* Works out the outlook in `cells`, which has the size above. */
ggi_match3_outlook ggi_match3_foresee(const gg_match3 *game, ggi_match3_prospect *cells);

/* The thing that stands for a special of that kind in a set. */
int ggi_match3_thing_of_special(uint8_t kind);

/* The cover or else the block that the cell starts with, if it is certain to stay; or 0. */
int ggi_match3_fixture_at(const ggi_match3_outlook *outlook, int spot);

static inline void ggi_match3_allow(ggi_match3_outlook *outlook, ggi_match3_thing_set *set,
                                    ggi_match3_thing_set more) {
    outlook->has_grown |= (more & ~*set) != 0;
    *set |= more;
}

static inline void ggi_match3_allow_hit(ggi_match3_outlook *outlook, int spot, unsigned causes) {
    outlook->has_grown |= (causes & ~(unsigned)outlook->cells[spot].hits) != 0;
    outlook->cells[spot].hits |= (uint8_t)causes;
}

/* Each of these allows for one kind of event in an open cell, from what is known so far. */
void ggi_match3_foresee_hits(ggi_match3_outlook *outlook, int spot);
void ggi_match3_foresee_arrivals(ggi_match3_outlook *outlook, int spot);

/* Allows for the effects of one trigger of a piece on the spot. */
void ggi_match3_foresee_trigger(ggi_match3_outlook *outlook, int spot, int piece, int trigger);

/* Allows for the piece on the spot to leave the board. */
void ggi_match3_foresee_going(ggi_match3_outlook *outlook, int spot, int piece);

#endif
