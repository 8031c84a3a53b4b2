#include "motion.h"

static const float GRAVITY = 70; /* In cells a second, each second. */
static const float GLIDING_SPEED = 13;
static const float LANDING_SECONDS = 0.16f;

/* A fall of many legs gains speed only at first, and then glides evenly. */
static float pull_at(float speed) {
    return speed < GLIDING_SPEED ? GRAVITY : 0;
}

float fall_seconds(float cells, float start_speed) {
    float end_speed = sqrtf(start_speed * start_speed + 2 * pull_at(start_speed) * cells);
    return 2 * cells / (start_speed + end_speed);
}

float fall_speed_after(float seconds, float start_speed) {
    return fminf(start_speed + GRAVITY * seconds, GLIDING_SPEED);
}

float tile_progress(const struct scene *scene, const struct tile *tile) {
    const struct motion *motion = &tile->motion;
    float progress = scene_progress(scene, motion->started_at, motion->seconds);
    if (progress >= 1)
        return 1;
    if (motion->curve == MOTION_SLIDE)
        return ease_in_out(ease_out(progress) * 0.3f + progress * 0.7f);
    if (motion->curve == MOTION_REBOUND)
        return overshoot(progress);
    float gained = pull_at(motion->start_speed) * motion->seconds / 2;
    return progress * (motion->start_speed + gained * progress) / (motion->start_speed + gained);
}

/* How hard the tile presses on what stopped its fall, along each axis: from 0 to 1 and back. */
static vec2 landing(const struct scene *scene, const struct tile *tile) {
    const struct motion *motion = &tile->motion;
    if (motion->curve != MOTION_FALL || motion->jumps)
        return (vec2){0, 0};
    return times(
        heading(direction_towards(motion->from, tile->cell)),
        bump(scene_progress(scene, motion->started_at + motion->seconds, LANDING_SECONDS)));
}

vec2 tile_position(const struct scene *scene, const struct tile *tile) {
    float share = tile->motion.jumps ? 1 : tile_progress(scene, tile);
    return plus(between(vector_to(tile->motion.from), vector_to(tile->cell), share),
                times(landing(scene, tile), 0.06f));
}

vec2 tile_scale(const struct scene *scene, const struct tile *tile) {
    float size = overshoot(scene_progress(scene, tile->spawned_at, 0.22f));
    size *= 1 + 0.2f * bump(scene_progress(scene, tile->changed_at, 0.2f));
    if (tile->is_gone)
        size *= overshoot(1 - scene_progress(scene, tile->removed_at, 0.2f));
    vec2 press = times(landing(scene, tile), 0.12f);
    return (vec2){size * (1 + fabsf(press.y) / 2 - fabsf(press.x)),
                  size * (1 + fabsf(press.x) / 2 - fabsf(press.y))};
}

float tile_lead(const struct scene *scene, const struct tile *tile) {
    vec2 way = heading(direction_towards(tile->motion.from, tile->cell));
    vec2 from_gate = minus(tile_position(scene, tile), vector_to(tile->motion.gate));
    return tile->motion.enters ? fminf(dot(from_gate, way), 0) : 0;
}

vec2 tile_way_at(const struct scene *scene, const struct tile *tile, point cell) {
    const struct passage *passage = &scene->setting.passages[scene_index(scene, cell)];
    return heading(tile->motion.curve == MOTION_FALL ? passage->gravity : passage->belt);
}
