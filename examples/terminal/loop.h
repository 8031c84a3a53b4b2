/* Playing at the keyboard. */
#ifndef TERMINAL_LOOP_H
#define TERMINAL_LOOP_H

#include "player.h"

typedef enum { LOOP_GO_ON, LOOP_MENU, LOOP_QUIT } loop_verdict;

/* Plays until the player leaves. A new game replaces `*seated`. */
loop_verdict loop_run(player **seated);

#endif
