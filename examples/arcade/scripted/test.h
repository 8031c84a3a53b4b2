/* The parts of the scripted test. Each starts and ends on the home screen. */
#ifndef ARCADE_TEST_H
#define ARCADE_TEST_H

#include "checks.h"

void test_2048(struct robot *robot);
void test_mines(struct robot *robot);
void test_match3(struct robot *robot);
void test_pieces(struct robot *robot);
void test_budgets(struct robot *robot);
void test_idle(struct robot *robot);
void test_window(struct robot *robot);

/* Presses H, and waits for the hint. */
const struct hint *ask_for_hint(struct robot *robot);
bool has_ended(const struct robot *robot);
/* Whether some tile is between two cells. */
bool tile_is_on_its_way(const struct scene *scene);

#endif
