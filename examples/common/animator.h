/* Plays the event lists of any game into a scene, a beat at a time. It never sees the game. */
#ifndef EXAMPLES_COMMON_ANIMATOR_H
#define EXAMPLES_COMMON_ANIMATOR_H

#include "geometry.h"
#include "scene.h"

/* Starts as all zero, but for the scene's setting. */
struct animator {
    struct scene scene;

    /* If set, this sees each event once the scene has it, with its tile or NULL. */
    void (*witness)(void *user, const gg_event *event, const struct tile *tile);
    void *user;

    gg_event *queue;   /* Its beats rise from each list to the next. */
    bool *starts_list; /* For each event of the queue. */
    size_t playing;    /* The beat that is playing runs from here to `next`. */
    size_t next, count;
    int lists_waiting;
    double beat_started_at, next_beat_at;

    float ripple_seconds; /* Between the rings of a flood. */
    float fall_speed;     /* Carries a fall on through the beats of a bent path. */
    uint32_t blast_group;
    vec2 blast_origin;
};

/* Copies a list, to play after those before it. */
void animator_push(struct animator *animator, const gg_event *events, size_t count);

/* Plays faster while lists are waiting, so the picture never trails far behind the player. */
void animator_update(struct animator *animator, float seconds);

/* Skips to where all is still. */
void animator_finish(struct animator *animator);

/* Whether every event has been played. */
bool animator_at_rest(const struct animator *animator);

/* Whether it is at rest, and the last bounce is over too. */
bool animator_is_still(const struct animator *animator);

void animator_release(struct animator *animator);

#endif
