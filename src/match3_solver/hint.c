/* Hints for match-3. Every swap is tried on a reseeded copy, so the real refills stay unseen.
 *
 * Greed takes the swap whose first step does most. Looking ahead is a tournament: each swap is
 * played out in a few random futures, the worse half drop out, and the rest get more futures. */
#include "../match3/scratch.h"
#include "solver.h"

#include <string.h>

enum { RANDOM, GREEDY, MAX_EFFORT = 8 };

/* The budget is in ordinary steps, those of a plain 9 by 9 board. So that it tracks time, a step is
 * charged by the cells that it visits, on top of what every step costs. */
enum { STEP_OVERHEAD = 80, ORDINARY_STEP = 190 };

/* Of the position but not the clock, so that a hint does not flicker as time passes. */
static uint64_t seed_of(const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    uint64_t seed = ggi_hash((uint64_t)game->position.score, (uint64_t)game->position.moves_made);
    for (int spot = 0; spot < board.spots; spot++)
        seed = seed * 31 + board.color[spot];
    return ggi_mix(seed);
}

static size_t list_legal_swaps(gg_match3_solver *solver, const gg_match3 *game) {
    size_t count = 0;
    gg_match3_legal_swaps(game, solver->swaps, GGI_MATCH3_MAX_SWAPS, &count);
    return count;
}

/* The copy must have the game's level already, which play never changes. */
static void imagine(gg_match3 *copy, const gg_match3 *game, uint64_t seed) {
    memcpy(&copy->position, &game->position, game->shape.position_size);
    gg_match3_reseed(copy, seed);
}

static void make_swap(gg_match3 *game, gg_match3_pair swap) {
    gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2);
}

static void spend_work(gg_match3_solver *solver, uint64_t cells) {
    solver->work_left -= cells < solver->work_left ? cells : solver->work_left;
}

/* False at rest, and over budget. */
static bool step(gg_match3_solver *solver, gg_match3 *game) {
    uint32_t *cells_visited = &ggi_match3_scratch_of(game)->cells_visited;
    *cells_visited = STEP_OVERHEAD + (uint32_t)game->shape.spots / 2;
    if (solver->work_left == 0 || gg_match3_step(game) != GG_OK)
        return false;
    spend_work(solver, *cells_visited);
    return true;
}

static int64_t appraise(gg_match3_solver *solver, const gg_match3 *game) {
    spend_work(solver, (uint64_t)game->shape.spots / 2);
    return ggi_match3_appraise(&solver->appraiser, game);
}

/* What a swap does that a player can see coming. The game must be playing. */
static gg_match3_pair choose_greedily(gg_match3_solver *solver, const gg_match3 *game) {
    size_t count = list_legal_swaps(solver, game);
    ggi_match3_candidate best = {solver->swaps[0], INT64_MIN};
    for (size_t i = 0; i < count; i++) {
        imagine(solver->trial, game, 0);
        make_swap(solver->trial, solver->swaps[i]);
        if (!step(solver, solver->trial))
            break;
        /* A tie goes to the lower swap, which stirs more of the board. */
        int64_t value = appraise(solver, solver->trial);
        if (value >= best.value)
            best = (ggi_match3_candidate){solver->swaps[i], value};
    }
    return best.swap;
}

/* The value of one future: the swap, and greedy moves after it, each with its whole cascade. */
static int64_t play_out(gg_match3_solver *solver, const gg_match3 *game, gg_match3_pair swap,
                        int later_moves, uint64_t seed) {
    gg_match3 *future = solver->future;
    imagine(future, game, seed);
    for (;;) {
        make_swap(future, swap);
        while (!ggi_match3_is_as_good_as_won(future) && step(solver, future))
            continue;
        if (later_moves-- == 0 || ggi_match3_is_as_good_as_won(future) ||
            gg_match3_state(future) != GG_STATE_PLAYING)
            return appraise(solver, future);
        swap = choose_greedily(solver, future);
    }
}

static void sort_best_first(ggi_match3_candidate *candidates, size_t count) {
    for (size_t i = 1; i < count; i++) {
        ggi_match3_candidate moving = candidates[i];
        size_t place = i;
        for (; place > 0 && candidates[place - 1].value < moving.value; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = moving;
    }
}

typedef struct tournament {
    const gg_match3 *game;
    size_t entrants; /* the first of the solver's candidates */
    uint64_t seed;   /* of the next future */
} tournament;

/* All entrants meet the same futures. False if the budget ran out, which voids the round. */
static bool hold_round(gg_match3_solver *solver, tournament *contest, int futures,
                       int later_moves) {
    for (int i = 0; i < futures && solver->work_left; i++, contest->seed++) {
        for (size_t entrant = 0; entrant < contest->entrants && solver->work_left; entrant++) {
            ggi_match3_candidate *candidate = &solver->candidates[entrant];
            candidate->value +=
                play_out(solver, contest->game, candidate->swap, later_moves, contest->seed);
        }
    }
    sort_best_first(solver->candidates, contest->entrants);
    return solver->work_left > 0;
}

/* Leaves the leader of the last whole round in `best`. */
static void hold_tournament(gg_match3_solver *solver, tournament *contest, int futures,
                            int later_moves, gg_match3_pair *best) {
    for (size_t entrant = 0; entrant < contest->entrants; entrant++)
        solver->candidates[entrant].value = 0;
    while (contest->entrants > 1 && hold_round(solver, contest, futures, later_moves)) {
        *best = solver->candidates[0].swap;
        contest->entrants = (contest->entrants + 1) / 2;
        futures += (futures + 1) / 2;
    }
}

/* Each effort holds one more tournament, which sees a move further, among the best of the last. */
static gg_match3_pair look_ahead(gg_match3_solver *solver, const gg_match3 *game, int effort) {
    gg_match3_copy(solver->future, game);
    gg_match3_pair best = choose_greedily(solver, game);
    size_t count = list_legal_swaps(solver, game);
    for (size_t i = 0; i < count; i++)
        solver->candidates[i].swap = solver->swaps[i];
    tournament contest = {.game = game, .entrants = count, .seed = seed_of(game)};
    hold_tournament(solver, &contest, 1, 0, &best);
    for (int later_moves = 1; later_moves < effort; later_moves++) {
        size_t finalists = 4 + 4 * (size_t)later_moves;
        contest.entrants = count < finalists ? count : finalists;
        hold_tournament(solver, &contest, later_moves * later_moves, later_moves, &best);
    }
    return best;
}

static gg_match3_pair choose_at_random(gg_match3_solver *solver, const gg_match3 *game) {
    ggi_random random = ggi_random_from(seed_of(game));
    uint32_t count = (uint32_t)list_legal_swaps(solver, game);
    return solver->swaps[ggi_random_below(&random, count)];
}

gg_status gg_match3_solver_hint(gg_match3_solver *solver, const gg_match3 *game, int32_t effort,
                                gg_match3_pair *swap) {
    if (!ggi_match3_solver_fits(solver, game) || effort < 0 || !swap)
        return GG_ERR_ARGUMENT;
    if (gg_match3_state(game) != GG_STATE_PLAYING)
        return GG_REJECTED;
    if (effort == RANDOM) {
        *swap = choose_at_random(solver, game);
        return GG_OK;
    }
    solver->work_left =
        solver->budget > UINT64_MAX / ORDINARY_STEP ? UINT64_MAX : solver->budget * ORDINARY_STEP;
    spend_work(solver,
               (uint64_t)ggi_match3_appraiser_begin(&solver->appraiser, game, effort > GREEDY));
    gg_match3_copy(solver->trial, game);
    if (effort == GREEDY)
        *swap = choose_greedily(solver, game);
    else
        *swap = look_ahead(solver, game, effort < MAX_EFFORT ? effort : MAX_EFFORT);
    return GG_OK;
}
