#include "guess_ahead.h"

enum { MOST_CANDIDATES = 64 };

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

/* The chance to survive, but for the layouts that a toss would have lost anyway. */
static double safety_of(const ggi_mines_dilemma *dilemma, const double *stakes, uint32_t cell) {
    double odds = dilemma->odds[cell];
    return 1 - odds + T(2, 0.9) * (stakes[cell] < odds ? stakes[cell] : odds);
}

/* Interior cells are all as safe. Those with the least interior around them tell the most. */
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

static void shortlist_guesses(const ggi_mines_dilemma *dilemma, const double *stakes,
                              shortlist *best) {
    shortlist interior = {.capacity = (uint32_t)T(3, 6)};
    shortlist_interior(dilemma, &interior);
    for (uint32_t i = 0; i < interior.count; i++)
        offer(best, interior.list[i].cell, safety_of(dilemma, stakes, interior.list[i].cell));
    for (uint32_t spot = 0; spot < dilemma->puzzle.spot_count; spot++) {
        uint32_t cell = dilemma->puzzle.cells[spot];
        offer(best, cell, safety_of(dilemma, stakes, cell));
    }
}

static double best_worth(void) {
    return 1 + T(4, 0.0) + T(8, 0.0);
}

static void note_safety(double safest[2], double safety) {
    if (safety > safest[0]) {
        safest[1] = safest[0];
        safest[0] = safety;
    } else if (safety > safest[1]) {
        safest[1] = safety;
    }
}

/* What a position is worth after the guess: the safety of its next move, and a little of the next
 * best, as it is better to have a choice. */
static double worth_of(ggi_mines_count *count) {
    const ggi_mines_frontier *frontier = &count->frontier;
    uint32_t safe = frontier->safe_spots - 1;
    for (uint32_t i = GGI_MINES_FIRST_BOX; i < frontier->box_count; i++)
        safe += frontier->boxes[i].safe ? frontier->boxes[i].size : 0;
    if (safe)
        return 1 + T(4, 0.0) + T(8, 0.0) * (1 - 1.0 / safe);
    ggi_mines_share(count);
    double safest[2] = {0, 0};
    for (int32_t i = 0; i < 2 && i < count->total.interior; i++)
        note_safety(safest, 1 - count->total.interior_odds);
    for (uint32_t i = GGI_MINES_FIRST_BOX; i < frontier->box_count; i++)
        note_safety(safest, 1 - frontier->boxes[i].odds);
    if (safest[0] == 0 || safest[0] == 1)
        return 1 + T(4, 0.0);
    return safest[1] > 0 ? safest[0] + T(5, 0.2) * (safest[1] - safest[0]) : safest[0];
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
        if (chance > 1 - GGI_MINES_ROUNDING || sum + untried * best_worth() < needed)
            return true;
    }
    *mean = sum;
    return true;
}

void ggi_mines_look_ahead(ggi_mines_dilemma *dilemma, const double *stakes, uint32_t *best) {
    shortlist guesses = {.capacity = (uint32_t)T(6, 24)};
    shortlist_guesses(dilemma, stakes, &guesses);
    double best_rating = 0;
    for (uint32_t i = 0; i < guesses.count; i++) {
        candidate guess = guesses.list[i];
        double safety = guess.promise;
        for (int k = 0; k < (int)T(9, 0); k++)
            safety = guess.promise * (1 + T(10, 0) * (guess.promise - 1));
        double mean;
        if (safety * best_worth() <= best_rating ||
            !mean_worth(dilemma, guess.cell, best_rating / safety, &mean))
            return;
        if (safety * mean > best_rating + GGI_MINES_ROUNDING) {
            best_rating = safety * mean;
            *best = guess.cell;
        }
    }
}
