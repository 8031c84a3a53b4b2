/* Telling which game a file is for. */
#ifndef GGI_GAME_IDENTIFY_H
#define GGI_GAME_IDENTIFY_H

#include "../core/envelope.h"

/* Fills in the game of an envelope, by its `GG_GAME_` constant. */
void ggi_envelope_set_game(ggi_envelope *envelope, int32_t kind);

/* The game that a save or a replay names in its header, or 0. */
int32_t ggi_game_named_in(const void *data, size_t length);

#endif
