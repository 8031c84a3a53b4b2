#include "guess_ahead.h"

enum { MOST_CANDIDATES = 24, INTERIOR_CANDIDATES = 6, STEPS_PER_SHORTLISTED_CELL = 20 };

/* A position is worth the safety of its next move. A little of the second best is mixed in, as it
 * is better to have a choice; and one with safe cells is worth from just over 1 up to the best
 * worth, the more it has. The figures come from play on expert boards. */
#define SECOND_BEST_SHARE 0.25
#define SAFE_WORTH 1.01
#define BEST_WORTH 1.04

typedef struct candidate {
    uint32_t cell;
    double promise;
} candidate;

/* The most promising first, and of equals the first offered. */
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
 * ones that are far from any number, one stands for all. */
static void shortlist_interior(const ggi_mines_dilemma *dilemma, shortlist *best) {
    const ggi_mines_board *board = dilemma->board;
    shortlist remote = {.capacity = 1};
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (board->flags[cell] != GGI_MINES_UNKNOWN || !ggi_mines_is_doubtful(dilemma, cell))
            continue;
        ggi_mines_neighbors touched;
        ggi_mines_gather(board, cell, GGI_MINES_TOUCHED | GGI_MINES_FORCED, &touched);
        double promise = (double)touched.count - board->sites[cell].covered;
        offer(touched.count ? best : &remote, cell, promise);
    }
    best->capacity++;
    if (remote.count)
        offer(best, remote.list[0].cell, 0);
}

static void shortlist_guesses(const ggi_mines_dilemma *dilemma, shortlist *best) {
    shortlist interior = {.capacity = INTERIOR_CANDIDATES};
    shortlist_interior(dilemma, &interior);
    for (uint32_t i = 0; i < interior.count; i++)
        offer(best, interior.list[i].cell, 1 - dilemma->odds[interior.list[i].cell]);
    for (uint32_t spot = 0; spot < dilemma->puzzle.spot_count; spot++)
        offer(best, dilemma->puzzle.cells[spot], 1 - dilemma->odds[dilemma->puzzle.cells[spot]]);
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
    ggi_mines_share(count);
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
static bool try_outcome(ggi_mines_dilemma *dilemma, uint32_t cell,
                        const ggi_mines_neighbors *around, int32_t mines, double *chance,
                        double *worth) {
    ggi_mines_scratch start = dilemma->work->scratch;
    ggi_mines_puzzle supposed = dilemma->puzzle;
    ggi_mines_puzzle_suppose(&supposed, cell, false);
    ggi_mines_puzzle_add(&supposed, around, mines);
    ggi_mines_count count;
    bool counted = ggi_mines_what_if(dilemma, &supposed, &count, chance);
    *worth = *chance > 0 ? worth_of(&count) : 0;
    dilemma->work->scratch = start;
    return counted;
}

/* The mean worth of what the cell may show; 0 once that is sure to be under `needed`, and for a
 * dead cell, which can show only one number. The likeliest numbers go first, to know it soon. */
static bool mean_worth(ggi_mines_dilemma *dilemma, uint32_t cell, double needed, double *mean) {
    ggi_mines_neighbors around;
    ggi_mines_gather_doubtful(dilemma, cell, &around);
    double expected = 0;
    for (uint32_t i = 0; i < around.count; i++)
        expected += dilemma->odds[around.cells[i]];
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
        if (!try_outcome(dilemma, cell, &around, down ? below-- : above++, &chance, &worth))
            return false;
        chance /= 1 - dilemma->odds[cell];
        untried -= chance;
        sum += chance * worth;
        if (chance > 1 - GGI_MINES_ROUNDING || sum + untried * BEST_WORTH < needed)
            return true;
    }
    *mean = sum;
    return true;
}

void ggi_mines_look_ahead(ggi_mines_dilemma *dilemma, uint32_t *best) {
    if (!ggi_mines_spend(dilemma->work, (uint64_t)STEPS_PER_SHORTLISTED_CELL * dilemma->board->cell_count))
        return;
    shortlist guesses = {.capacity = MOST_CANDIDATES};
    shortlist_guesses(dilemma, &guesses);
    double best_rating = 0;
    for (uint32_t i = 0; i < guesses.count; i++) {
        double safety = guesses.list[i].promise;
        double mean;
        if (safety * BEST_WORTH <= best_rating ||
            !mean_worth(dilemma, guesses.list[i].cell, best_rating / safety, &mean))
            return;
        if (safety * mean > best_rating + GGI_MINES_ROUNDING) {
            best_rating = safety * mean;
            *best = guesses.list[i].cell;
        }
    }
}
