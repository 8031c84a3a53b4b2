/* The events for what a game shows beside its board: goals, counters and state. */
#ifndef GGI_MATCH3_VIEW_PROGRESS_H
#define GGI_MATCH3_VIEW_PROGRESS_H

#include "state.h"

/* Shows those that differ from an earlier position's; or with NULL, all that a new view lacks. */
void ggi_match3_show_progress(gg_match3 *game, const ggi_match3_position *shown);

/* Call after the clock has run from `time_left`, when the game was in that state. */
void ggi_match3_show_tick(gg_match3 *game, int64_t time_left, int32_t state);

/* The most that ggi_match3_show_progress emits besides the goals. */
enum { GGI_MATCH3_OTHER_PROGRESS_EVENTS = 5 };

#endif
