/* The laws that hold for every game, as seeded property tests under random rules. */
#ifndef TESTS_HARNESS_LAWS_H
#define TESTS_HARNESS_LAWS_H

#include "../support/subject.h"
#include "harness.h"

void add_laws(TCase *tests, const subject *game);

#endif
