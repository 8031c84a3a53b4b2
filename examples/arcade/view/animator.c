#include "animator.h"

#include "beat.h"

#include <stdlib.h>
#include <string.h>

static const float SPEEDUP_PER_LIST = 4; /* added to the speed for each list that waits */
/* No bounce, fade or swell that a beat starts outlasts the beat by more than this. */
static const double SETTLING_SECONDS = 0.5;

static bool reserve(struct animator *animator, size_t extra) {
    size_t waiting = animator->count - animator->next;
    if (waiting > 0)
        memmove(animator->queue, animator->queue + animator->next, waiting * sizeof(struct cue));
    animator->next = 0;
    animator->count = waiting;
    if (waiting + extra <= animator->capacity)
        return true;
    size_t capacity = 2 * (waiting + extra);
    struct cue *queue = realloc(animator->queue, capacity * sizeof *queue);
    if (!queue)
        return false;
    animator->queue = queue;
    animator->capacity = capacity;
    return true;
}

/* A new game need not wait for the old one to finish moving. */
static void drop_backlog(struct animator *animator) {
    animator->next = animator->count;
    animator->lists_waiting = 0;
    animator->next_beat_at = animator->scene.now;
}

static size_t length_of_beat(const struct cue *cues, size_t available) {
    size_t length = 1;
    while (length < available && !cues[length].starts_list &&
           cues[length].event.beat == cues[0].event.beat)
        length++;
    return length;
}

static void play_next_beat(struct animator *animator) {
    const struct cue *cues = &animator->queue[animator->next];
    size_t length = length_of_beat(cues, animator->count - animator->next);
    if (cues->starts_list)
        animator->lists_waiting--;
    animator->next += length;
    float seconds = play_beat(animator, cues, length);
    animator->next_beat_at = animator->scene.now + seconds;
}

/* Each beat starts when it is due and not at the next frame, so the frame rate sets no pace. */
void animator_update(struct animator *animator, float seconds) {
    effects_update(&animator->effects, seconds);
    seconds *= 1 + SPEEDUP_PER_LIST * (float)animator->lists_waiting;
    while (animator->next < animator->count) {
        float wait = fmaxf((float)(animator->next_beat_at - animator->scene.now), 0);
        if (wait > seconds)
            break;
        seconds -= wait;
        scene_advance(&animator->scene, wait);
        play_next_beat(animator);
    }
    scene_advance(&animator->scene, seconds);
}

bool animator_push(struct animator *animator, const gg_event *events, size_t count) {
    if (count == 0)
        return true;
    if (events[0].type == GG_EVENT_RESET)
        drop_backlog(animator);
    if (!reserve(animator, count))
        return false;
    for (size_t i = 0; i < count; i++)
        animator->queue[animator->count++] = (struct cue){events[i], i == 0};
    animator->lists_waiting++;
    animator_update(animator, 0);
    return true;
}

bool animator_at_rest(const struct animator *animator) {
    return animator->next == animator->count && animator->scene.now >= animator->next_beat_at;
}

bool animator_is_still(const struct animator *animator) {
    return animator_at_rest(animator) && animator->effects.count == 0 &&
           animator->effects.jolt_left == 0 &&
           animator->scene.now >= animator->next_beat_at + SETTLING_SECONDS;
}

void animator_release(struct animator *animator) {
    free(animator->queue);
}
