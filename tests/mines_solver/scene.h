/* A view and a solver for it, and the slow and plain answers to check the solver against. */
#ifndef TESTS_MINES_SOLVER_SCENE_H
#define TESTS_MINES_SOLVER_SCENE_H

#include "../harness/harness.h"

typedef struct scene {
    gg_mines_rules rules;
    uint32_t count;
    gg_mines_cell *view;
    uint8_t *layout;
    double *odds;
    gg_mines *game; /* for its neighbours only */
    gg_mines_solver *solver;
} scene;

/* All covered, and with no mines laid. */
scene scene_new(int32_t width, int32_t height, int32_t mines, int32_t topology);

/* From rows of digits, question marks, F for a flag and S for a survived mine, with a space between
 * them. */
scene scene_from_rows(const char *rows, int32_t mines);

/* Of any topology and density, with some of its safe cells open. */
scene scene_at_random(dice *source, int32_t most_cells);

/* Replaces the solver with one that allocates from that heap. */
void scene_use_heap(scene *board, heap *memory);

void scene_free(scene *board);

size_t scene_neighbors(const scene *board, uint32_t cell, uint32_t around[8]);

/* Covers the board and lays its mines. */
void scene_deal(scene *board, dice *source);

void scene_show(scene *board, uint32_t cell, int number);

/* Opens a safe cell, without a flood. */
void scene_open(scene *board, uint32_t cell);
void scene_open_share(scene *board, dice *source, int32_t percent);

static inline bool scene_is_open(const scene *board, uint32_t cell) {
    return board->view[cell].kind == GG_MINES_OPEN;
}

/* Shows that share of the covered mines as survived. */
void scene_survive_share(scene *board, dice *source, int32_t percent);

/* Lists the open cells. */
size_t scene_numbers(const scene *board, uint32_t *numbers);

/* Lists the survived mines. */
size_t scene_survived(const scene *board, uint32_t *mines);

/* Asks the solver, and writes to `odds`. */
gg_status scene_solve(scene *board);
gg_status scene_hint(scene *board, gg_mines_hint *hint);
uint32_t scene_cell_of(const scene *board, const gg_mines_hint *hint);

enum { MOST_BRUTE_CELLS = 512 };

/* Each cell's odds if only those numbers are known, and maybe the total, by trying every way to
 * mine the cells beside them. A listed cell that is not open is a known mine. Returns whether any
 * fits. */
bool brute_force(const scene *board, const uint32_t *numbers, size_t number_count, bool with_total,
                 double *odds);

/* The same, with all that the view shows. */
bool scene_true_odds(const scene *board, double *odds);

#endif
