/* Where a tile is drawn, and how large, at the scene's present moment. Lengths are in cells. */
#ifndef EXAMPLES_COMMON_MOTION_H
#define EXAMPLES_COMMON_MOTION_H

#include "geometry.h"
#include "scene.h"

float fall_seconds(float cells, float start_speed);
float fall_speed_after(float seconds, float start_speed);

/* The share of its way that the tile has come: 1 at rest. */
float tile_progress(const struct scene *scene, const struct tile *tile);

/* A tile that jumps is already where it is going. */
vec2 tile_position(const struct scene *scene, const struct tile *tile);
vec2 tile_scale(const struct scene *scene, const struct tile *tile);

/* Negative by as much as a new tile is short of the cell where it enters; otherwise 0. */
float tile_lead(const struct scene *scene, const struct tile *tile);

/* The way that a jumping tile goes through the cell at either end of its jump. */
vec2 tile_way_at(const struct scene *scene, const struct tile *tile, point cell);

#endif
