/* What a level describes: its pieces, sources, routes and goals. Play never changes any of it.
 * docs/levels.md has the words for each part. */
#ifndef GGI_MATCH3_LEVEL_H
#define GGI_MATCH3_LEVEL_H

#include "rules.h"

enum {
    GGI_MATCH3_BUILT_INS = GG_MATCH3_PIECE_LOCK,
    GGI_MATCH3_MAX_PIECES = 32, /* with the built-in ones */
    GGI_MATCH3_MAX_GOALS = 16,
    GGI_MATCH3_MAX_EFFECTS = 4,   /* of one trigger */
    GGI_MATCH3_MAX_CHOICES = 12,  /* of one draw */
    GGI_MATCH3_CHOICE_ROOM = 200, /* for all the draws of a level; equal draws share theirs */
    GGI_MATCH3_MAX_SOURCES = 16,
    GGI_MATCH3_MAX_OFFERS = 8, /* of one source */
    GGI_MATCH3_TRIGGERS = GG_MATCH3_TRIGGER_ZERO + 1,
    GGI_MATCH3_SLOTS = GG_MATCH3_SLOT_COVER + 1,
    GGI_MATCH3_NOWHERE = -1 /* in place of a spot, or of a slot */
};

/* A set of pieces, with a bit for each number. Bit 0 stands for no piece, and is never set. */
typedef uint64_t ggi_match3_piece_set;

static inline ggi_match3_piece_set ggi_match3_only(int piece) {
    return UINT64_C(1) << piece;
}

static inline bool ggi_match3_is_among(ggi_match3_piece_set set, int piece) {
    return set >> piece & 1;
}

/* What an effect can place or a source can give: the number of a piece, or one of these. Saves
 * hold the numbers. */
enum {
    GGI_MATCH3_THING_COLOR = GGI_MATCH3_MAX_PIECES, /* plus a colour: a plain tile of that colour */
    GGI_MATCH3_THING_PLAIN = GGI_MATCH3_THING_COLOR + GGI_MATCH3_MAX_COLORS + 1,
    GGI_MATCH3_THING_STRIPE, /* either one, by a draw */
    GGI_MATCH3_THING_ROW_STRIPE,
    GGI_MATCH3_THING_COLUMN_STRIPE,
    GGI_MATCH3_THING_WRAPPED,
    GGI_MATCH3_THING_BOMB,
    GGI_MATCH3_THING_SEEKER,
    GGI_MATCH3_THINGS
};

typedef struct ggi_match3_choice {
    uint8_t thing;
    uint8_t count; /* of a piece; 0 is its default */
} ggi_match3_choice;

/* A list of choices, X/Y/Z in text: 16 times its start among the level's choices, plus its length.
 * 0 is no list. */
typedef uint16_t ggi_match3_draw_list;

/* What `times` and `operand` hold depends on the form of the type; see effects.h. */
typedef struct ggi_match3_effect {
    uint8_t type; /* its row in the table of effects, from 1; 0 ends a trigger's list */
    uint8_t times;
    uint16_t operand;
} ggi_match3_effect;

typedef struct ggi_match3_piece {
    char name[24];
    int32_t points;     /* of a level's own piece; the rules have those of the built-in ones */
    uint16_t every;     /* 1 or more */
    uint8_t slot;       /* a GG_MATCH3_SLOT_ constant */
    uint8_t properties; /* as in gg_match3_piece */
    uint8_t triggers;   /* a bit for each; only `swapped` can stand with no effect */
    uint8_t only_color;
    uint8_t count;
    uint8_t width, height;
    ggi_match3_effect effects[GGI_MATCH3_TRIGGERS][GGI_MATCH3_MAX_EFFECTS];
} ggi_match3_piece;

/* As an offer's `every` or `max`, this is never reached. */
enum { GGI_MATCH3_NEVER = UINT16_MAX };

/* An offer with no condition has an `every` of 0, which is always due. */
typedef struct ggi_match3_offer {
    ggi_match3_draw_list tiles; /* 0 ends a source's list */
    uint16_t every, min, max;
    uint16_t chance; /* in percent */
} ggi_match3_offer;

typedef struct ggi_match3_source {
    char letter; /* in lower case */
    ggi_match3_offer offers[GGI_MATCH3_MAX_OFFERS];
} ggi_match3_source;

/* The large part of a level, which only one that is described uses. */
typedef struct ggi_match3_definitions {
    ggi_match3_piece pieces[GGI_MATCH3_MAX_PIECES - GGI_MATCH3_BUILT_INS];
    ggi_match3_source sources[GGI_MATCH3_MAX_SOURCES];
    ggi_match3_choice choices[GGI_MATCH3_CHOICE_ROOM];
    uint16_t choice_count;
} ggi_match3_definitions;

/* Values of ggi_match3_route.source. The level's own sources follow, in their order. */
enum { GGI_MATCH3_NO_SOURCE, GGI_MATCH3_PLAIN_SOURCE, GGI_MATCH3_FIRST_SOURCE };

/* What the level says about one cell. flow.h has what follows from it. */
typedef struct ggi_match3_route {
    int16_t portal, belt; /* the spots that they lead to, or GGI_MATCH3_NOWHERE */
    uint8_t gravity;      /* a direction */
    uint8_t source;       /* counts only if the level lists its sources */
    uint8_t is_exit;      /* counts only if the level lists its exits */
} ggi_match3_route;

/* A route as a game keeps it. 0 is the route of a cell about which the level says nothing. */
typedef uint32_t ggi_match3_packed_route;

static inline ggi_match3_packed_route ggi_match3_pack_route(ggi_match3_route route) {
    return (uint32_t)((route.portal + 1) | (route.belt + 1) << 11 |
                      (route.gravity ^ GG_DOWN) << 22 | route.source << 24 | route.is_exit << 29);
}

static inline ggi_match3_route ggi_match3_unpack_route(ggi_match3_packed_route bits) {
    return (ggi_match3_route){.portal = (int16_t)((int)(bits & 2047) - 1),
                              .belt = (int16_t)((int)(bits >> 11 & 2047) - 1),
                              .gravity = (uint8_t)((bits >> 22 & 3) ^ GG_DOWN),
                              .source = bits >> 24 & 31,
                              .is_exit = bits >> 29 & 1};
}

typedef struct ggi_match3_aim {
    uint8_t kind;    /* a GG_MATCH3_GOAL_ constant */
    uint8_t subject; /* a piece, a colour or a family of specials; 0 for a score */
    uint8_t partner; /* the other family of a combo, which is never the lower of the two; or 0 */
    int32_t target;  /* 0 where the rules or the start position give it */
} ggi_match3_aim;

/* What play asks about a level so often that ggi_match3_summarize works it out once. */
typedef struct ggi_match3_summary {
    ggi_match3_piece_set hurt_beside, delivered, heavy, spreading, blast_stoppers;
    ggi_match3_piece_set fired_by_swap;
    ggi_match3_piece_set acting;            /* it has a `turn` or `unhurt` trigger */
    ggi_match3_piece_set minding_hurts;     /* it has an `unhurt` trigger */
    ggi_match3_piece_set countdowns;        /* if left alone, it loses the game */
    ggi_match3_piece_set keys;              /* when broken, it hits pieces by their name */
    uint8_t palette[GGI_MATCH3_MAX_COLORS]; /* the colours that are dealt */
    uint8_t palette_size;
    uint8_t deeds;         /* a bit for each that a goal counts; see goals.h */
    uint8_t counted_deeds; /* those that a goal counts down, and does not read off the board */
    bool has_belts;
    bool has_plain_swaps; /* only lines and combos make a swap legal, and any loose tile can swap */
    bool is_classic;      /* its tiles match, fall and enter as they did in release 1.0 */
} ggi_match3_summary;

typedef struct ggi_match3_level {
    /* It has more than rules and a board, and so its definitions and routes are in use. */
    bool is_described;
    bool lists_sources, lists_exits;
    uint8_t piece_count; /* with the built-in ones */
    uint8_t source_count;
    uint8_t goal_count;
    ggi_match3_aim goals[GGI_MATCH3_MAX_GOALS]; /* those of the rules come first */
    ggi_match3_summary summary;
} ggi_match3_level;

#endif
