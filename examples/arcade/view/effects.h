/* Sparks, beams, pop-ups and shakes: decoration that nothing waits for. Lengths are in cells. */
#ifndef ARCADE_EFFECTS_H
#define ARCADE_EFFECTS_H

#include "../../common/animator.h"
#include "../gfx/color.h"

enum { MAX_EFFECTS = 768 };

enum effect_kind {
    EFFECT_SPARK,  /* is thrown from `at` with velocity `reach` */
    EFFECT_COMET,  /* flies from `at` to `at + reach` */
    EFFECT_BEAM,   /* grows from `at` both ways, to `at + reach` and `at + back` */
    EFFECT_RING,   /* widens to `size` */
    EFFECT_FLASH,  /* fades */
    EFFECT_FLIGHT, /* the tile whose sprite is `value` flies in an arc from `at` to `at + reach` */
    EFFECT_POINTS, /* `value` floats up */
    EFFECT_BANNER, /* `words` cross the board */
    EFFECT_TRIBUTE /* something flies from `at` to goal number `value`, and the panel draws it */
};

struct effect {
    enum effect_kind kind;
    vec2 at, reach, back;
    float size;
    rgb color;
    int64_t value;
    const char *words;
    double started_at; /* in the time of the scene */
    float life;
};

struct effects {
    struct effect list[MAX_EFFECTS];
    int count;
    uint32_t dice;
    double now;
    bool scattered; /* the last blast picks out tiles all over the board */
    vec2 jolt;
    double jolted_at;
};

/* Adds the effects of an event that the animator has just played. `tile` may be NULL. */
void effects_react(struct effects *effects, const struct animator *animator, const gg_event *event,
                   const struct tile *tile);
void effects_update(struct effects *effects, double now);
bool effects_are_over(const struct effects *effects);

void effects_jolt(struct effects *effects, vec2 push);
/* How far a jolt has displaced the board. */
vec2 effects_offset(const struct effects *effects);

#endif
