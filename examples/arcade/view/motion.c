#include "motion.h"

static const float GRAVITY = 70; /* cells a second, each second */
static const float FASTEST_START = 14;
static const float LANDING_SECONDS = 0.16f;

float fall_seconds(float cells, float start_speed) {
    return (sqrtf(start_speed * start_speed + 2 * GRAVITY * cells) - start_speed) / GRAVITY;
}

float fall_speed_after(float seconds, float start_speed) {
    return fminf(start_speed + GRAVITY * seconds, FASTEST_START);
}

static float share_travelled(const struct motion *motion, float progress) {
    if (motion->curve == MOTION_SLIDE)
        return ease_in_out(ease_out(progress) * 0.3f + progress * 0.7f);
    if (motion->curve == MOTION_REBOUND)
        return overshoot(progress);
    float gained = GRAVITY * motion->seconds / 2;
    return progress * (motion->start_speed + gained * progress) / (motion->start_speed + gained);
}

/* From 0 to 1 and back, just after a fall. */
static float landing(const struct scene *scene, const struct motion *motion) {
    if (motion->curve != MOTION_FALL)
        return 0;
    return bump(scene_progress(scene, motion->started_at + motion->seconds, LANDING_SECONDS));
}

vec2 tile_position(const struct scene *scene, const struct tile *tile) {
    const struct motion *motion = &tile->motion;
    float progress = scene_progress(scene, motion->started_at, motion->seconds);
    if (progress < 1)
        return between(motion->from, spot_center(tile->cell), share_travelled(motion, progress));
    return plus(spot_center(tile->cell), (vec2){0, 0.06f * landing(scene, motion)});
}

vec2 tile_scale(const struct scene *scene, const struct tile *tile) {
    float size = overshoot(scene_progress(scene, tile->spawned_at, 0.22f));
    size *= 1 + 0.2f * bump(scene_progress(scene, tile->changed_at, 0.2f));
    if (!tile->id)
        size *= overshoot(1 - scene_progress(scene, tile->removed_at, 0.2f));
    float squash = 0.12f * landing(scene, &tile->motion);
    return (vec2){size * (1 + squash / 2), size * (1 - squash)};
}
