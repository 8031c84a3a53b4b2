/* What sort of beat a view is about to play. */
#include "../core/compiler.h"

#include <gridgames/game.h>

static int32_t beat_of_motion(uint16_t motion) {
    static const uint8_t beats[] = {
        [GG_MOTION_SLIDE] = GG_BEAT_SLIDE,         [GG_MOTION_SWAP] = GG_BEAT_SWAP,
        [GG_MOTION_SWAP_BACK] = GG_BEAT_SWAP_BACK, [GG_MOTION_FALL] = GG_BEAT_FALL,
        [GG_MOTION_SHUFFLE] = GG_BEAT_SHUFFLE,     [GG_MOTION_BELT] = GG_BEAT_BELT};
    return motion < GGI_COUNT(beats) ? beats[motion] : GG_BEAT_SLIDE;
}

/* Only the tiles of 2048 have no kind. One of those travels when undo takes a merge apart. */
static int32_t beat_of_spawn(const gg_event *event) {
    if (event->from_x == event->x && event->from_y == event->y)
        return GG_BEAT_SPAWN;
    return event->kind ? GG_BEAT_FALL : GG_BEAT_SLIDE;
}

static int32_t beat_of_event(const gg_event *event) {
    switch (event->type) {
    case GG_EVENT_RESET:
        return GG_BEAT_RESET;
    case GG_EVENT_LAYER:
    case GG_EVENT_CHANGE:
    case GG_EVENT_MARK:
        return GG_BEAT_CHANGE;
    case GG_EVENT_SPAWN:
        return beat_of_spawn(event);
    case GG_EVENT_MOVE:
    case GG_EVENT_JUMP:
        return beat_of_motion(event->kind);
    case GG_EVENT_MERGE:
        return GG_BEAT_MERGE;
    case GG_EVENT_REMOVE:
    case GG_EVENT_MATCH:
        return GG_BEAT_CLEAR;
    case GG_EVENT_BLAST:
    case GG_EVENT_SEEK:
    case GG_EVENT_TRIGGER:
        return GG_BEAT_BLAST;
    case GG_EVENT_SHUFFLE:
        return GG_BEAT_SHUFFLE;
    case GG_EVENT_REVEAL:
        return GG_BEAT_REVEAL;
    case GG_EVENT_FINALE:
        return GG_BEAT_FINALE;
    default:
        return GG_BEAT_STATUS;
    }
}

int32_t gg_beat_kind(const gg_event *events, size_t count, size_t *length) {
    int32_t kind = GG_BEAT_NONE;
    size_t end = 0;
    for (; events && end < count && events[end].beat == events[0].beat; end++) {
        int32_t own = beat_of_event(&events[end]);
        kind = own > kind ? own : kind;
    }
    if (length)
        *length = end;
    return kind;
}
