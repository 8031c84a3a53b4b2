/* The golden replay files, which pin the format and what its steps do.
 *
 * data/records/GAME-NAME.vN.HASH.replay is what gg_game_save_replay wrote, in version N of the
 * format. HASH is gg_game_hash after its last step, in 16 hexadecimal digits. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include <stdbool.h>

/* Steps through the file with events and seeks through it headless. Resumed at its end, it must
 * also be written again as it is. Says what is wrong on stderr. */
bool record_holds(const char *path);

#endif
