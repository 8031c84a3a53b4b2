/* The solver's handle. */
#ifndef GGI_MINES_SOLVER_STATE_H
#define GGI_MINES_SOLVER_STATE_H

#include "hint_fast_check.h"
#include "hint_patterns.h"

#include <gridgames/mines_solver.h>

/* The last hint or advice. Its proof is worked out from this only if it is asked for. */
typedef struct ggi_mines_answer {
    int32_t reason; /* 0 if there is none */
    uint32_t cell;
    double probability;
    bool estimated;
    bool is_mine;
    ggi_mines_neighbors numbers; /* of its pattern, if it came from one */
} ggi_mines_answer;

struct gg_mines_solver {
    ggi_mines_work work;
    uint64_t budget;
    ggi_mines_board board;
    ggi_mines_puzzle puzzle;
    ggi_mines_patterns patterns;
    ggi_mines_witness witness;
    ggi_mines_answer answer;
    uint32_t *proof; /* room for every cell */
    uint32_t proof_length;
    bool has_proof;
};

#endif
