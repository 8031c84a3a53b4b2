/* What a batch should show of a game, worked out from the game's own getters. */
#ifndef TESTS_BATCH_EXPECTED_H
#define TESTS_BATCH_EXPECTED_H

#include "../harness/harness.h"

enum { MOST_CELLS = 64 * 64 };

typedef struct view {
    int32_t plane_count, counter_count, action_count;
    uint8_t cells[10 * MOST_CELLS];
    int32_t counters[100];
    uint8_t legal[3 * MOST_CELLS];
} view;

void expect_view(const gg_game *game, view *seen);

/* The legal action that a batch knows by that number. */
gg_action numbered_action(const gg_game *game, int32_t number);

#endif
