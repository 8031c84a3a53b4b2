/* Where a tile is drawn, and how large, at the scene's present moment. */
#ifndef ARCADE_MOTION_H
#define ARCADE_MOTION_H

#include "scene.h"

float fall_seconds(float cells, float start_speed);
float fall_speed_after(float seconds, float start_speed);

/* In cells. */
vec2 tile_position(const struct scene *scene, const struct tile *tile);
vec2 tile_scale(const struct scene *scene, const struct tile *tile);

#endif
