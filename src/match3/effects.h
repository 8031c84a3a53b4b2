/* The table of effects. The reader and writer of text, saves and the checks of a level all work
 * from its rows, so a new effect is one row and one function in effects.c. */
#ifndef GGI_MATCH3_EFFECTS_H
#define GGI_MATCH3_EFFECTS_H

#include "place.h"

/* What follows an effect's name in text, and where a ggi_match3_effect keeps it. */
typedef enum ggi_match3_form {
    GGI_MATCH3_FORM_BARE,
    /* :X. `operand` is the draw list. */
    GGI_MATCH3_FORM_THING,
    /* :X or :X*N. `operand` is the draw list, and `times` is N, or 0 if there is none. */
    GGI_MATCH3_FORM_THING_TIMES,
    /* :NAME, :WxH or :all. `times` is the piece; or it is 0, and `operand` is 256 * W + H. */
    GGI_MATCH3_FORM_TARGET,
    /* :N or :N:X, where X is a special. `times` is N, and `operand` is the draw list or 0. */
    GGI_MATCH3_FORM_TIMES_SPECIAL,
    /* :N, which ggi_match3_effect_number gives. */
    GGI_MATCH3_FORM_NUMBER
} ggi_match3_form;

enum {
    GGI_MATCH3_WHOLE_BOARD = UINT16_MAX, /* the operand of :all */
    GGI_MATCH3_MAX_EFFECT_NUMBER = 10000000
};

/* Bits of ggi_match3_effect_type.traits, for code that reasons about a level without playing it. */
enum {
    GGI_MATCH3_PLACES = 1,      /* it puts its things on the board */
    GGI_MATCH3_STRIKES = 2,     /* it hurts pieces or clears tiles */
    GGI_MATCH3_EXTENDS = 4,     /* it adds to a limit */
    GGI_MATCH3_COUNTS_DOWN = 8, /* it brings its piece nearer to the trigger `zero` */
    GGI_MATCH3_LOSES = 16,      /* it loses the game */
    GGI_MATCH3_NEEDS_COLOR = 32 /* only a coloured tile can have it */
};

typedef struct ggi_match3_effect_type {
    const char *name;
    ggi_match3_form form;
    unsigned traits;
    void (*run)(ggi_match3_sweep *sweep, const ggi_match3_actor *actor, ggi_match3_effect effect);
    /* Whether running it would do anything. NULL means that it always would. */
    bool (*can_act)(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_effect effect);
} ggi_match3_effect_type;

/* The row for a value of ggi_match3_effect.type, or NULL if there is none. They count from 1. */
const ggi_match3_effect_type *ggi_match3_effect_type_of(int type);

static inline int32_t ggi_match3_effect_number(ggi_match3_effect effect) {
    return effect.times << 16 | effect.operand;
}

/* The sides of a target that is an area. */
static inline int ggi_match3_effect_width(ggi_match3_effect effect) {
    return effect.operand / 256;
}

static inline int ggi_match3_effect_height(ggi_match3_effect effect) {
    return effect.operand % 256;
}

/* How many effects a trigger of the piece has. */
int ggi_match3_effect_count(const ggi_match3_piece *piece, int trigger);

/* The traits of all of those effects together. */
unsigned ggi_match3_traits_of(const ggi_match3_piece *piece, int trigger);

/* Runs the effects of one trigger in turn, as a group of its own. */
void ggi_match3_fire_trigger(ggi_match3_sweep *sweep, const ggi_match3_actor *actor, int trigger);

bool ggi_match3_trigger_can_act(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                                int trigger);

#endif
