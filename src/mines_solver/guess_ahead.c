#include "guess_ahead.h"

enum { MOST_CANDIDATES = 24, INTERIOR_CANDIDATES = 6, STEPS_PER_SHORTLISTED_CELL = 20 };

/* A position is worth the safety of its next move, with a little of the second safest mixed in
 * because it is better to have a choice. A position with one safe cell has SAFE_WORTH, and more
 * safe cells raise that towards BEST_WORTH. The figures come from play on expert boards. */
#define SECOND_BEST_SHARE 0.25
#define SAFE_WORTH 1.01
#define BEST_WORTH 1.04

typedef struct candidate {
    uint32_t cell;
    double promise;
} candidate;

/* Holds the most promising cells first. Equal ones stay in the order that they were offered. */
typedef struct shortlist {
    uint32_t capacity;
    uint32_t count;
    candidate list[MOST_CANDIDATES];
} shortlist;

static void offer(shortlist *best, uint32_t cell, double promise) {
    uint32_t place = best->count;
    best->count += best->count < best->capacity;
    for (; place > 0 && best->list[place - 1].promise + GGI_MINES_ROUNDING < promise; place--)
        if (place < best->count)
            best->list[place] = best->list[place - 1];
    if (place < best->count)
        best->list[place] = (candidate){cell, promise};
}

/* Interior cells are all as safe. Those with the least interior around them tell the most; of the
 * ones that are far from any number, only one is tried, since they are all alike. */
static void shortlist_interior(const ggi_mines_guess_position *stuck, shortlist *best) {
    const ggi_mines_board *board = stuck->board;
    shortlist remote = {.capacity = 1};
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (board->flags[cell] != GGI_MINES_UNKNOWN || !ggi_mines_is_doubtful(stuck, cell))
            continue;
        ggi_mines_neighbors touched;
        ggi_mines_neighbors_with(board, cell, GGI_MINES_TOUCHED | GGI_MINES_FORCED, &touched);
        double promise = (double)touched.count - board->readings[cell].covered;
        offer(touched.count ? best : &remote, cell, promise);
    }
    best->capacity++;
    if (remote.count)
        offer(best, remote.list[0].cell, 0);
}

static void shortlist_guesses(const ggi_mines_guess_position *stuck, shortlist *best) {
    shortlist interior = {.capacity = INTERIOR_CANDIDATES};
    shortlist_interior(stuck, &interior);
    for (uint32_t i = 0; i < interior.count; i++)
        offer(best, interior.list[i].cell, 1 - stuck->odds[interior.list[i].cell]);
    for (uint32_t spot = 0; spot < stuck->puzzle.spot_count; spot++)
        offer(best, stuck->puzzle.cells[spot], 1 - stuck->odds[stuck->puzzle.cells[spot]]);
}

static void note_safety(double safest[2], double safety) {
    if (safety > safest[0]) {
        safest[1] = safest[0];
        safest[0] = safety;
    } else if (safety > safest[1]) {
        safest[1] = safety;
    }
}

/* The guess itself is among the safe spots, and does not count. */
static double worth_of(ggi_mines_count *count) {
    const ggi_mines_frontier *frontier = &count->frontier;
    uint32_t safe = frontier->safe_spots - 1;
    for (uint32_t i = GGI_MINES_FIRST_BOX; i < frontier->box_count; i++)
        safe += frontier->boxes[i].safe ? frontier->boxes[i].size : 0;
    if (safe)
        return BEST_WORTH - (BEST_WORTH - SAFE_WORTH) / safe;
    ggi_mines_find_box_odds(count);
    double safest[2] = {0, 0};
    for (int32_t i = 0; i < 2 && i < count->total.interior; i++)
        note_safety(safest, 1 - count->total.interior_odds);
    for (uint32_t i = GGI_MINES_FIRST_BOX; i < frontier->box_count; i++)
        note_safety(safest, 1 - frontier->boxes[i].odds);
    if (safest[0] == 0 || safest[0] == 1) /* won, or safe by the total */
        return SAFE_WORTH;
    return safest[1] > 0 ? safest[0] + SECOND_BEST_SHARE * (safest[1] - safest[0]) : safest[0];
}

/* The chance that the cell is safe with so many mines on its doubtful neighbours, and the worth of
 * the position then. */
static bool try_outcome(ggi_mines_guess_position *stuck, uint32_t cell,
                        const ggi_mines_neighbors *around, int32_t mines, double *chance,
                        double *worth) {
    ggi_mines_scratch start = stuck->work->scratch;
    ggi_mines_puzzle supposed = stuck->puzzle;
    ggi_mines_puzzle_suppose(&supposed, cell, false);
    ggi_mines_puzzle_add(&supposed, around, mines);
    ggi_mines_count count;
    bool counted = ggi_mines_what_if(stuck, &supposed, &count, chance);
    *worth = *chance > 0 ? worth_of(&count) : 0;
    stuck->work->scratch = start;
    return counted;
}

/* Finds the mean worth over the numbers that the cell may show. It gives 0 for a cell that can show
 * only one number, and as soon as the mean is sure to be under `needed`. The likeliest numbers go
 * first, so that this is known early. */
static bool mean_worth(ggi_mines_guess_position *stuck, uint32_t cell, double needed,
                       double *mean) {
    ggi_mines_neighbors around;
    ggi_mines_doubtful_neighbors(stuck, cell, &around);
    double expected = 0;
    for (uint32_t i = 0; i < around.count; i++)
        expected += stuck->odds[around.cells[i]];
    int32_t below = (int32_t)expected;
    int32_t above = below + 1;
    double untried = 1;
    double sum = 0;
    *mean = 0;
    while (untried > GGI_MINES_ROUNDING && (below >= 0 || above <= (int32_t)around.count)) {
        bool down =
            above > (int32_t)around.count || (below >= 0 && expected - below < above - expected);
        double chance;
        double worth;
        if (!try_outcome(stuck, cell, &around, down ? below-- : above++, &chance, &worth))
            return false;
        chance /= 1 - stuck->odds[cell];
        untried -= chance;
        sum += chance * worth;
        if (chance > 1 - GGI_MINES_ROUNDING || sum + untried * BEST_WORTH < needed)
            return true;
    }
    *mean = sum;
    return true;
}

void ggi_mines_look_ahead(ggi_mines_guess_position *stuck, uint32_t *best) {
    if (!ggi_mines_spend(stuck->work,
                         (uint64_t)STEPS_PER_SHORTLISTED_CELL * stuck->board->cell_count))
        return;
    shortlist guesses = {.capacity = MOST_CANDIDATES};
    shortlist_guesses(stuck, &guesses);
    double best_rating = 0;
    for (uint32_t i = 0; i < guesses.count; i++) {
        double safety = guesses.list[i].promise;
        double mean;
        if (safety * BEST_WORTH <= best_rating ||
            !mean_worth(stuck, guesses.list[i].cell, best_rating / safety, &mean))
            return;
        if (safety * mean > best_rating + GGI_MINES_ROUNDING) {
            best_rating = safety * mean;
            *best = guesses.list[i].cell;
        }
    }
}
