/* Sparks, beams, pop-ups and shakes: decoration that nothing waits for. Lengths are in cells. */
#ifndef ARCADE_EFFECTS_H
#define ARCADE_EFFECTS_H

#include "../gfx/color.h"
#include "scene.h"

enum { MAX_EFFECTS = 768 };

enum effect_kind {
    EFFECT_SPARK,  /* is thrown from `at` with velocity `reach` */
    EFFECT_COMET,  /* flies from `at` to `at + reach` */
    EFFECT_BEAM,   /* grows from `at` both ways, to `at + reach` and `at + back` */
    EFFECT_RING,   /* widens to `size` */
    EFFECT_FLASH,  /* fades */
    EFFECT_POINTS, /* `value` floats up */
    EFFECT_BANNER  /* `words` cross the board */
};

struct effect {
    enum effect_kind kind;
    vec2 at, reach, back;
    float size;
    rgb color;
    int64_t value;
    const char *words;
    float age; /* negative while it waits to start */
    float life;
};

struct effects {
    struct effect list[MAX_EFFECTS];
    int count;
    uint32_t dice;
    bool scattered; /* the last blast picks out tiles all over the board */
    vec2 jolt;
    float jolt_left;
};

void effects_update(struct effects *effects, float seconds);
/* How far a jolt has displaced the board. */
vec2 effects_offset(const struct effects *effects);

void effects_jolt(struct effects *effects, vec2 push);
void effects_merge(struct effects *effects, vec2 at, rgb color);
void effects_shatter(struct effects *effects, vec2 at, rgb color, float delay);
void effects_damage(struct effects *effects, vec2 at, int layer);
void effects_blast(struct effects *effects, const gg_event *event, vec2 origin, rgb color);
/* The last blast hits `target` in `delay` seconds. */
void effects_strike(struct effects *effects, vec2 origin, vec2 target, rgb color, float delay);
/* Adds the effects that need nothing but the event. */
void effects_react(struct effects *effects, const gg_event *event, const struct scene *scene);

#endif
