/* Turns the event lists of any game into motion. It never sees the game itself. */
#ifndef ARCADE_ANIMATOR_H
#define ARCADE_ANIMATOR_H

#include "effects.h"
#include "skin.h"

struct cue {
    gg_event event;
    bool starts_list;
};

/* Starts as all zero, but for its skin. */
struct animator {
    const struct skin *skin;
    struct scene scene;
    struct effects effects;

    struct cue *queue;
    size_t next, count, capacity;
    int lists_waiting;
    double next_beat_at;
    enum motion_curve curve; /* of the beat being played */
    float fall_speed;        /* carries a fall on through the beats of a bent path */
    uint32_t blast_group;
    vec2 blast_origin;
};

/* Copies a list, to play after those before it. Returns false if memory ran out. */
bool animator_push(struct animator *animator, const gg_event *events, size_t count);

/* Plays faster while lists are waiting, so the picture never trails far behind the player. */
void animator_update(struct animator *animator, float seconds);

/* Whether every event has been played. Sparks may still be flying. */
bool animator_at_rest(const struct animator *animator);

/* Whether it is at rest, and the last spark and bounce are over too. */
bool animator_is_still(const struct animator *animator);

void animator_release(struct animator *animator);

#endif
