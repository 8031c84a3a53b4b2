/* What a level tells its player, which the library skips. */
#ifndef EXAMPLES_COMMON_NOTES_H
#define EXAMPLES_COMMON_NOTES_H

#include "basics.h"

/* The key `title:`, or else a first line that is no key and no row of the board; or nothing. */
phrase level_title(const char *text);

/* The key `x_tip:`, or else a first comment that is a sentence of one line; or nothing. */
phrase level_tip(const char *text);

#endif
