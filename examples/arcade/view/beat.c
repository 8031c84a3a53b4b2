#include "beat.h"

#include "motion.h"

static const float RIPPLE_SECONDS = 0.04f; /* between the rings of a flood */
static const float BLAST_SECONDS = 0.025f; /* for a blast to cross a cell */
static const float SHUFFLE_SECONDS = 0.45f;

static spot start_of(const gg_event *event) {
    return (spot){event->from_x, event->from_y};
}

static spot end_of(const gg_event *event) {
    return (spot){event->x, event->y};
}

static bool travels(const gg_event *event) {
    return (event->type == GG_EVENT_MOVE || event->type == GG_EVENT_SPAWN) &&
           !same_spot(start_of(event), end_of(event));
}

/* In a swap, a shuffle or an undo, some tile goes up or sideways. In a fall, none does. */
static bool is_fall(const struct cue *cues, size_t count) {
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        if (travels(&cues[i].event) && cues[i].event.y <= cues[i].event.from_y)
            return false;
        any = any || travels(&cues[i].event);
    }
    return any;
}

/* A refused swap: a list takes a tile straight back to where it has just come from. */
static bool is_rebound(struct scene *scene, const struct cue *cue) {
    const struct tile *tile = scene_find_tile(scene, cue->event.tile);
    return tile && cue->event.type == GG_EVENT_MOVE && !cue->starts_list &&
           scene->now < tile->motion.started_at + tile->motion.seconds + 0.001 &&
           distance(tile->motion.from, spot_center(end_of(&cue->event))) < 0.5f;
}

static float move(struct animator *animator, struct tile *tile, const gg_event *event) {
    struct motion motion = {animator->curve, spot_center(start_of(event)), animator->scene.now,
                            animator->skin->move_seconds, animator->fall_speed};
    vec2 target = spot_center(end_of(event));
    if (motion.curve == MOTION_FALL)
        motion.seconds = fall_seconds(target.y - motion.from.y, motion.start_speed);
    else if (motion.curve == MOTION_REBOUND)
        motion.seconds *= 1.8f;
    else if (animator->skin->gravity) /* the long moves of a shuffle need time to be followed */
        motion.seconds *= sqrtf(distance(motion.from, target));
    tile->cell = end_of(event);
    tile->motion = motion;
    return motion.seconds;
}

static float spawn(struct animator *animator, const gg_event *event) {
    struct scene *scene = &animator->scene;
    if (scene->tile_count == MAX_TILES)
        return 0;
    struct tile *tile = &scene->tiles[scene->tile_count++];
    *tile = (struct tile){
        .id = event->tile, .kind = event->kind, .value = event->value, .cell = end_of(event)};
    if (travels(event))
        return move(animator, tile, event);
    tile->spawned_at = fmax(scene->now, scene->cells[scene_index(scene, tile->cell)].dealt_at);
    return (float)(tile->spawned_at - scene->now);
}

static float change(struct animator *animator, struct tile *tile, const gg_event *event) {
    tile->kind = event->kind;
    tile->value = event->value;
    tile->changed_at = animator->scene.now;
    return animator->skin->clear_seconds;
}

/* The other tile is hidden beneath this one by now, so it goes at once. */
static float merge(struct animator *animator, struct tile *tile, const gg_event *event) {
    struct tile *other = scene_find_tile(&animator->scene, event->other);
    if (other)
        other->id = 0;
    change(animator, tile, event);
    effects_merge(&animator->effects, spot_center(tile->cell), animator->skin->tile_color(tile));
    return 0;
}

/* A blast reaches the nearest tiles first. */
static float remove_tile(struct animator *animator, struct tile *tile, const gg_event *event) {
    vec2 at = spot_center(tile->cell);
    rgb color = animator->skin->tile_color(tile);
    bool blasted = event->group && event->group == animator->blast_group;
    float delay = blasted ? BLAST_SECONDS * distance(animator->blast_origin, at) : 0;
    tile->id = 0;
    tile->removed_at = animator->scene.now + delay;
    if (blasted)
        effects_strike(&animator->effects, animator->blast_origin, at, color, delay);
    if (event->group)
        effects_shatter(&animator->effects, at, color, delay);
    return delay + animator->skin->clear_seconds;
}

static float blast(struct animator *animator, const gg_event *event) {
    const struct tile *tile = scene_find_tile(&animator->scene, event->tile);
    vec2 middle = between(spot_center(start_of(event)), spot_center(end_of(event)), 0.5f);
    animator->blast_group = event->group;
    animator->blast_origin = tile ? spot_center(tile->cell) : middle;
    effects_blast(&animator->effects, event, animator->blast_origin,
                  tile ? animator->skin->tile_color(tile) : GOLD);
    return animator->skin->clear_seconds;
}

static float apply_to_tile(struct animator *animator, const gg_event *event) {
    struct tile *tile = scene_find_tile(&animator->scene, event->tile);
    if (!tile)
        return 0;
    if (event->type == GG_EVENT_MOVE)
        return move(animator, tile, event);
    if (event->type == GG_EVENT_MERGE)
        return merge(animator, tile, event);
    if (event->type == GG_EVENT_CHANGE)
        return change(animator, tile, event);
    return remove_tile(animator, tile, event);
}

static float set_layer(struct animator *animator, const gg_event *event) {
    struct cell *cell = &animator->scene.cells[scene_index(&animator->scene, end_of(event))];
    if (event->kind >= LAYER_COUNT)
        return 0;
    bool damaged = event->value < cell->layers[event->kind];
    cell->layers[event->kind] = (int)event->value;
    if (!damaged)
        return 0;
    cell->changed_at = animator->scene.now;
    effects_damage(&animator->effects, spot_center(end_of(event)), event->kind);
    return animator->skin->clear_seconds;
}

static float show_cell(struct animator *animator, const gg_event *event) {
    struct cell *cell = &animator->scene.cells[scene_index(&animator->scene, end_of(event))];
    cell->previous_kind = cell->kind;
    cell->kind = event->kind;
    cell->value = event->value;
    cell->changed_at = animator->scene.now;
    return event->type == GG_EVENT_REVEAL ? RIPPLE_SECONDS : 0;
}

static float update_figures(struct scene *scene, const gg_event *event) {
    if (event->type == GG_EVENT_SCORE) {
        scene->score += event->value;
        scene->score_changed_at = scene->now;
    } else if (event->type == GG_EVENT_STATE) {
        scene->state = (int32_t)event->value;
        scene->state_changed_at = scene->now;
    } else if (event->other < MAX_GOALS) {
        scene->goals_left[event->other] = event->value;
        scene->goal_changed_at[event->other] = scene->now;
    }
    return 0;
}

/* Returns the seconds that the event needs before the next beat. */
static float apply(struct animator *animator, const gg_event *event) {
    switch (event->type) {
    case GG_EVENT_RESET:
        scene_reset(&animator->scene, event->x, event->y);
        return 0;
    case GG_EVENT_SPAWN:
        return spawn(animator, event);
    case GG_EVENT_MOVE:
    case GG_EVENT_MERGE:
    case GG_EVENT_CHANGE:
    case GG_EVENT_REMOVE:
        return apply_to_tile(animator, event);
    case GG_EVENT_LAYER:
        return set_layer(animator, event);
    case GG_EVENT_REVEAL:
    case GG_EVENT_MARK:
        return show_cell(animator, event);
    case GG_EVENT_BLAST:
        return blast(animator, event);
    case GG_EVENT_SHUFFLE:
        return SHUFFLE_SECONDS;
    case GG_EVENT_SCORE:
    case GG_EVENT_GOAL:
    case GG_EVENT_STATE:
        return update_figures(&animator->scene, event);
    default:
        return 0;
    }
}

float play_beat(struct animator *animator, const struct cue *cues, size_t count) {
    bool falling = animator->skin->gravity && is_fall(cues, count);
    bool rebounding = is_rebound(&animator->scene, cues);
    float seconds = 0;
    animator->curve = falling ? MOTION_FALL : rebounding ? MOTION_REBOUND : MOTION_SLIDE;
    animator->blast_group = 0;
    for (size_t i = 0; i < count; i++) {
        seconds = fmaxf(seconds, apply(animator, &cues[i].event));
        effects_react(&animator->effects, &cues[i].event, &animator->scene);
    }
    animator->fall_speed = falling ? fall_speed_after(seconds, animator->fall_speed) : 0;
    return seconds;
}
