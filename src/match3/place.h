/* Putting things on the board, for the effects `leave` and `put`. */
#ifndef GGI_MATCH3_PLACE_H
#define GGI_MATCH3_PLACE_H

#include "sweep.h"

/* Whether the piece is still on its cell, and has not been replaced by one of its name. */
bool ggi_match3_is_still_there(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor);

/* Draws a thing for each of the actor's own cells, and puts it there if it can lie there. */
void ggi_match3_leave(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_draw_list things);

/* The same on the `times` nearest plain tiles; or if that is 0, on one beside the actor. */
void ggi_match3_put(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_draw_list things, int times);

/* Whether those would place anything. */
bool ggi_match3_can_leave(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                          ggi_match3_draw_list things);
bool ggi_match3_can_put(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                        ggi_match3_draw_list things, int times);

#endif
