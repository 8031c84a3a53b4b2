/* The laws that hold for every game, as seeded property tests under random rules. */
#ifndef TESTS_HARNESS_LAWS_H
#define TESTS_HARNESS_LAWS_H

#include "../support/subject.h"
#include "harness.h"

void add_laws(TCase *tests, const subject *game);

/* The part of them that meets bad input, failing allocators and hostile generators. */
void add_hardships(TCase *tests, const subject *game);

#endif
