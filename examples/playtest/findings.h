/* What gg_match3_check has to say about a level. */
#ifndef EXAMPLES_PLAYTEST_FINDINGS_H
#define EXAMPLES_PLAYTEST_FINDINGS_H

#include <gridgames/match3.h>

/* Prints what makes the level unwinnable, and then the warnings. */
gg_status print_findings(const gg_match3 *level);

#endif
