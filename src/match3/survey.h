/* Deriving the part of a position that follows from its board. */
#ifndef GGI_MATCH3_SURVEY_H
#define GGI_MATCH3_SURVEY_H

#include "state.h"

/* Derives anew what play otherwise keeps current, after a board was dealt, edited or loaded. */
void ggi_match3_survey(gg_match3 *game);

/* Marks the colours of the tiles that their covers keep from matching. A survey does this too. */
void ggi_match3_hide_covered_colors(gg_match3 *game);

#endif
