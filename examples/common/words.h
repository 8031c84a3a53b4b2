/* What both players say about a game. */
#ifndef EXAMPLES_COMMON_WORDS_H
#define EXAMPLES_COMMON_WORDS_H

#include "scene.h"

/* What a match-3 goal counts, such as "jelly" or "stripe+bomb". */
phrase words_for_goal(const struct scene *scene, const struct goal *goal);

phrase words_for_name(const gg_match3_piece *piece);

/* A piece's name, and how to deal with it. */
phrase words_for_piece(const gg_match3_piece *piece);

/* The same for the topmost piece in a cell; nothing if it holds none. */
phrase words_for_cell(const struct scene *scene, point cell);

/* Which tiles of 2048 merge. */
const char *words_for_merging(const struct setting *setting);

/* How a game has ended. */
phrase words_for_end(const struct scene *scene);

#endif
