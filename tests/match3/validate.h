/* A cross-check of the state that match-3 derives from its board and then keeps current. */
#ifndef TESTS_MATCH3_VALIDATE_H
#define TESTS_MATCH3_VALIDATE_H

#include <gridgames/match3.h>

/* Derives it all anew by the plain rules, and requires that the game agrees. */
void validate(gg_match3 *game);

#endif
