/* The parts of gg_match3_check, and how they list what they find. */
#ifndef GGI_MATCH3_CHECK_H
#define GGI_MATCH3_CHECK_H

#include "../core/status.h"
#include "check_outlook.h"

/* It counts every finding, and stores those that fit. */
typedef struct ggi_match3_checker {
    const gg_match3 *game;
    ggi_match3_outlook outlook;
    gg_match3_finding *findings;
    size_t capacity, count;
} ggi_match3_checker;

/* A finding that is being worded. */
typedef struct ggi_match3_fault {
    int kind;
    int spot, goal; /* or GGI_MATCH3_NOWHERE */
    int piece;
    bool is_fatal;
    gg_error words;
} ggi_match3_fault;

/* A warning about no goal or piece, with no words yet. */
static inline ggi_match3_fault ggi_match3_fault_at(int kind, int spot) {
    return (ggi_match3_fault){.kind = kind, .spot = spot, .goal = GGI_MATCH3_NOWHERE};
}

/* Lists the fault, and adds its cell to its words. */
void ggi_match3_report(ggi_match3_checker *checker, ggi_match3_fault *fault);

void ggi_match3_check_goal(ggi_match3_checker *checker, int goal);

/* Checks a goal for one piece. With GGI_MATCH3_NOWHERE for the goal, it only warns. */
void ggi_match3_check_piece(ggi_match3_checker *checker, int goal, ggi_match3_aim aim);

/* Reports that the level can give no more than `supply` towards a goal. The caller has said what
 * the goal asks for in the fault's words. */
void ggi_match3_report_shortage(ggi_match3_checker *checker, ggi_match3_fault *fault,
                                int64_t supply);

#endif
