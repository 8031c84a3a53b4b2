#include "probability_logic.h"

/* A smaller puzzle is counted sooner than its pairs of clues are compared. */
enum { MANY_CLUES = 128, MOST_ROUNDS = 6, STEPS_PER_SPOT = 64 };

/* The frontier's queue holds the clues that leave no choice, each once. */
typedef struct logic {
    ggi_mines_frontier *frontier;
    const ggi_mines_clue *clues;
    uint32_t queued;
    uint32_t done;
} logic;

static void review_clue(logic *state, uint32_t clue) {
    ggi_mines_demand *demand = &state->frontier->demands[clue];
    if (demand->reached || (demand->mines > 0 && demand->mines < demand->room))
        return;
    demand->reached = true;
    state->frontier->queue[state->queued++] = clue;
}

static bool is_undecided(const logic *state, uint32_t spot) {
    return state->frontier->spots[spot].box == GGI_MINES_NO_BOX;
}

static void decide(logic *state, uint32_t index, bool is_mine) {
    ggi_mines_frontier *frontier = state->frontier;
    ggi_mines_spot *spot = &frontier->spots[index];
    spot->box = is_mine ? GGI_MINES_MINED_BOX : GGI_MINES_SAFE_BOX;
    frontier->mined_spots += is_mine;
    frontier->safe_spots += !is_mine;
    for (uint32_t i = 0; i < spot->clue_count; i++) {
        ggi_mines_demand *demand = &frontier->demands[spot->clues[i]];
        demand->room--;
        demand->mines = (int8_t)(demand->mines - is_mine);
        review_clue(state, spot->clues[i]);
    }
}

static void decide_all_but(logic *state, const ggi_mines_neighbors *spots,
                           const ggi_mines_neighbors *spared, bool is_mine) {
    for (uint32_t i = 0; i < spots->count; i++)
        if (is_undecided(state, spots->cells[i]) && !ggi_mines_contains(spared, spots->cells[i]))
            decide(state, spots->cells[i], is_mine);
}

static bool follow_single_clues(logic *state) {
    static const ggi_mines_neighbors none = {0};
    while (state->done < state->queued) {
        uint32_t clue = state->frontier->queue[state->done++];
        const ggi_mines_demand *demand = &state->frontier->demands[clue];
        if (demand->mines < 0 || demand->mines > demand->room)
            return false;
        decide_all_but(state, &state->clues[clue].spots, &none, demand->mines > 0);
    }
    return true;
}

/* If one clue asks as many more mines than the other as it has spots of its own, those are all
 * mines and the other's own are safe. */
static void compare(logic *state, uint32_t greater, uint32_t lesser) {
    const ggi_mines_neighbors *greater_spots = &state->clues[greater].spots;
    const ggi_mines_neighbors *lesser_spots = &state->clues[lesser].spots;
    int surplus = state->frontier->demands[greater].mines - state->frontier->demands[lesser].mines;
    for (uint32_t i = 0; i < greater_spots->count && surplus >= 0; i++)
        surplus -= is_undecided(state, greater_spots->cells[i]) &&
                   !ggi_mines_contains(lesser_spots, greater_spots->cells[i]);
    if (surplus < 0)
        return;
    decide_all_but(state, greater_spots, lesser_spots, true);
    decide_all_but(state, lesser_spots, greater_spots, false);
}

/* Lists the later clues that share undecided spots with this one, and counts those in `shared`. */
static uint32_t list_later_clues(const logic *state, uint32_t clue, uint32_t *later) {
    const ggi_mines_neighbors *spots = &state->clues[clue].spots;
    uint32_t count = 0;
    for (uint32_t i = 0; i < spots->count; i++) {
        if (!is_undecided(state, spots->cells[i]))
            continue;
        const ggi_mines_spot *spot = &state->frontier->spots[spots->cells[i]];
        for (uint32_t j = spot->clue_count - 1; spot->clues[j] > clue; j--) {
            later[count] = spot->clues[j];
            count += state->frontier->demands[spot->clues[j]].shared++ == 0;
        }
    }
    return count;
}

/* The counts of shared spots rule out most pairs at once. They go stale as spots are decided, so
 * `compare` checks the rest again. */
static void compare_with_later_clues(logic *state, uint32_t clue) {
    uint32_t later[GGI_MINES_MAX_NEIGHBORS * GGI_MINES_MAX_NEIGHBORS + 1];
    const ggi_mines_demand *own = &state->frontier->demands[clue];
    for (uint32_t i = list_later_clues(state, clue, later); i-- > 0;) {
        ggi_mines_demand *other = &state->frontier->demands[later[i]];
        if (own->mines - other->mines >= own->room - other->shared)
            compare(state, clue, later[i]);
        if (other->mines - own->mines >= other->room - other->shared)
            compare(state, later[i], clue);
        other->shared = 0;
    }
}

/* Returns whether it decided any spot. */
static bool follow_pairs(logic *state, uint32_t clue_count) {
    const ggi_mines_frontier *frontier = state->frontier;
    uint32_t decided = frontier->safe_spots + frontier->mined_spots;
    for (uint32_t clue = 0; clue < clue_count; clue++)
        if (frontier->demands[clue].room > 0)
            compare_with_later_clues(state, clue);
    return frontier->safe_spots + frontier->mined_spots > decided;
}

bool ggi_mines_decide_spots(ggi_mines_frontier *frontier, ggi_mines_work *work,
                            const ggi_mines_puzzle *puzzle) {
    logic state = {.frontier = frontier, .clues = puzzle->clues};
    for (uint32_t clue = 0; clue < puzzle->clue_count; clue++)
        review_clue(&state, clue);
    for (int round = 0; follow_single_clues(&state); round++)
        if (puzzle->clue_count - state.done < MANY_CLUES || round == MOST_ROUNDS ||
            !ggi_mines_spend(work, (uint64_t)STEPS_PER_SPOT * puzzle->spot_count) ||
            !follow_pairs(&state, puzzle->clue_count))
            return true;
    return false;
}
