/* 2048's table of operations, by which core creates, deals and shows a game. */
#ifndef GGI_2048_GAME_H
#define GGI_2048_GAME_H

#include "state.h"

extern const ggi_ops ggi_2048_ops;

#endif
