/* What the scripted test holds the arcade to. */
#ifndef ARCADE_CHECKS_H
#define ARCADE_CHECKS_H

#include "robot.h"

enum { MAX_CELLS = 32 * 32 }; /* of the boards that are tested */

/* The animator's picture, which events alone have built, equals what the game's getters say. */
void check_picture(const struct table *table);

/* On the screen, two cells look the same exactly if they hold the same. Signs of routes may set
 * equal cells apart, and the parts of large blocks are not compared with each other. */
void check_pixels(struct robot *robot);

/* A frame that the arcade would have skipped equals the one before it. Call this on every frame. */
void check_skipped_frame(const struct robot *robot);

/* The share of a cell's pixels that have the pink of jelly. */
float jelly_in_sight(const struct robot *robot, point cell);

/* No two colours of tile have the same outline. */
void check_outlines(void);

/* A digest of the pixels of the board in the last frame. */
uint64_t board_digest(const struct robot *robot, const struct table *table);

#endif
