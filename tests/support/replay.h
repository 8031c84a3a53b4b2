/* The golden files, which pin what a seed deals and what a save holds.
 *
 * data/replays/GAME-NAME.txt is a text for from_text, a line "---", a line "seed N", and then a
 * call a line, such as "swap 1 2 1 3", or "hash H" to check. The host has an undo_limit of 8.
 * data/saves/GAME-NAME.vN.save is that game at its first hash, in version N of the format. */
#ifndef TESTS_SUPPORT_REPLAY_H
#define TESTS_SUPPORT_REPLAY_H

#include <stdbool.h>

/* Plays a replay with events, headless, and on from each of its saves. If `may_record`, writes the
 * save of the current version where there is none. Says what is wrong on stderr. */
bool replay_holds(const char *path, bool may_record);

#endif
