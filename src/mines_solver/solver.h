/* The solver's handle. */
#ifndef GGI_MINES_SOLVER_SOLVER_H
#define GGI_MINES_SOLVER_SOLVER_H

#include "hint_fast_check.h"
#include "hint_patterns.h"

#include <gridgames/mines_solver.h>

/* Why the last hint is safe. The proof is worked out from this only if it is asked for. */
typedef struct ggi_mines_advice {
    int32_t reason; /* 0 if there was no hint */
    uint32_t cell;
    double probability;
    bool estimated;
    ggi_mines_neighbors numbers; /* of its pattern, if it came from one */
} ggi_mines_advice;

struct gg_mines_solver {
    ggi_mines_work work;
    uint64_t budget;
    ggi_mines_board board;
    ggi_mines_puzzle puzzle;
    ggi_mines_patterns patterns;
    ggi_mines_witness witness;
    ggi_mines_advice advice;
    uint32_t *proof; /* room for every cell */
    uint32_t proof_length;
    bool has_proof;
};

/* Sets the advice for the board as last read. */
gg_status ggi_mines_advise(gg_mines_solver *solver);

/* Sets the proof of the advice. Fails only for memory. */
gg_status ggi_mines_prove(gg_mines_solver *solver);

#endif
