/* For the tests of level text, which give it exactly as it is typed. */
#ifndef TESTS_MATCH3_TEXTS_H
#define TESTS_MATCH3_TEXTS_H

#include "fixture.h"

/* Each result lasts until the next such call. */
gg_match3 *read_level(const char *text);
const char *written_level(const gg_match3 *game);

/* Whether two cells differ in no more than the ids of their tiles. */
bool holds_the_same(gg_match3_cell one, gg_match3_cell other);

/* Requires that the game's text reads as a game with the same cells and routes, and the same text.
 */
void require_text_reads_back(const gg_match3 *game);

/* Requires a refusal whose message holds the cause. A ` in the text, which is taken out, marks the
 * line and column that it must give. */
void require_refused_at_mark(const char *marked_text, const char *cause);

#endif
