#include "animator.h"

#include "beat.h"

#include <stdlib.h>
#include <string.h>

static const float SPEEDUP_PER_LIST = 4; /* Added to the speed for each list that waits. */
static const float FINALE_SPEED = 1.8f;
static const float RIPPLE_SECONDS = 0.04f;
static const float LONGEST_FLOOD_SECONDS = 0.9f;
/* No bounce, fade or swell that a beat starts outlasts the beat by more than this. */
static const float SETTLING_SECONDS = 0.5f;

/* Drops the beats that are over, and makes room for `extra` events. */
static void make_room(struct animator *animator, size_t extra) {
    size_t over = animator->playing;
    animator->count -= over;
    animator->next -= over;
    animator->playing = 0;
    if (over > 0) {
        memmove(animator->queue, animator->queue + over, animator->count * sizeof(gg_event));
        memmove(animator->starts_list, animator->starts_list + over, animator->count);
    }
    animator->queue = resize(animator->queue, animator->count + extra, sizeof(gg_event));
    animator->starts_list = resize(animator->starts_list, animator->count + extra, sizeof(bool));
}

/* A new game need not wait for the old one to finish moving. */
static void drop_backlog(struct animator *animator) {
    animator->playing = animator->next = animator->count;
    animator->lists_waiting = 0;
    animator->next_beat_at = animator->scene.now;
}

static void play_next_beat(struct animator *animator) {
    animator->playing = animator->next;
    animator->lists_waiting -= animator->starts_list[animator->playing];
    float seconds = play_beat(animator);
    animator->beat_started_at = animator->scene.now;
    animator->next_beat_at = animator->scene.now + seconds;
}

/* Each beat starts when it is due and not at the next frame, so the frame rate sets no pace. */
void animator_update(struct animator *animator, float seconds) {
    seconds *= (animator->scene.in_finale ? FINALE_SPEED : 1) +
               SPEEDUP_PER_LIST * (float)animator->lists_waiting;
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

static bool tells_time(const gg_event *event) {
    return event->type == GG_EVENT_COUNTER && event->kind == GG_COUNTER_TIME_LEFT_MS;
}

/* A clock runs on while tiles move, so a tick waits for nothing, and outdates the times that do. */
static void show_tick(struct animator *animator, const gg_event *tick) {
    scene_apply(&animator->scene, tick);
    for (size_t i = animator->next; i < animator->count; i++)
        if (tells_time(&animator->queue[i]))
            animator->queue[i].value = tick->value;
}

void animator_push(struct animator *animator, const gg_event *events, size_t count) {
    if (count == 0)
        return;
    if (count == 1 && tells_time(events)) {
        show_tick(animator, events);
        return;
    }
    if (events[0].type == GG_EVENT_RESET)
        drop_backlog(animator);
    make_room(animator, count);
    uint32_t first_beat = animator->count ? animator->queue[animator->count - 1].beat + 1 : 0;
    for (size_t i = 0; i < count; i++) {
        animator->starts_list[animator->count] = i == 0;
        animator->queue[animator->count] = events[i];
        animator->queue[animator->count++].beat += first_beat;
    }
    animator->ripple_seconds =
        fminf(RIPPLE_SECONDS, LONGEST_FLOOD_SECONDS / (float)(events[count - 1].beat + 1));
    animator->lists_waiting++;
    animator_update(animator, 0);
}

void animator_finish(struct animator *animator) {
    while (!animator_is_still(animator))
        animator_update(animator, SETTLING_SECONDS);
}

bool animator_at_rest(const struct animator *animator) {
    return animator->next == animator->count && animator->scene.now >= animator->next_beat_at;
}

bool animator_is_still(const struct animator *animator) {
    return animator_at_rest(animator) &&
           animator->scene.now >= animator->next_beat_at + SETTLING_SECONDS;
}

void animator_release(struct animator *animator) {
    scene_release(&animator->scene);
    free(animator->queue);
    free(animator->starts_list);
}
