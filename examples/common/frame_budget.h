/* The solver budgets under which a hint takes a few milliseconds on any board, and so fits in a
 * frame. Both players set them. Each solver's page in docs/ explains its unit. */
#ifndef EXAMPLES_COMMON_FRAME_BUDGET_H
#define EXAMPLES_COMMON_FRAME_BUDGET_H

enum { FRAME_BUDGET_2048 = 50000, FRAME_BUDGET_MINES = 8000000, FRAME_BUDGET_MATCH3 = 8000 };

#endif
