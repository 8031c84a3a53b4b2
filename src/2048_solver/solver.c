/* Hints for 2048: ever deeper searches, for as long as the budget lasts. */
#include "solver.h"

#include "../core/game.h"
#include "../core/status.h"
#include "orient.h"

#include <string.h>

/* The budget's unit is the work of visiting one position on the fast path. */
enum { DEFAULT_BUDGET = 1 << 19 };

enum { DEEP_LAYERS = 3, CROWDED_EMPTY_CELLS = 4 };

void ggi_2048_solver_weigh(gg_2048_solver *solver, const ggi_2048_weights *weights) {
    ggi_2048_set_prices(&solver->prices, weights);
    if (solver->rows)
        ggi_2048_set_rows(solver->rows, &solver->prices, solver->shape.cap_rank);
}

static gg_2048_solver *allocate(const gg_2048_rules *rules, const gg_host *host) {
    gg_2048_solver *solver = ggi_allocate(host, sizeof *solver);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->host = *host;
    solver->shape = ggi_2048_shape_of(rules);
    if (rules->width != GGI_2048_PACKED_SIDE || rules->height != GGI_2048_PACKED_SIDE)
        return solver;
    solver->rows = ggi_allocate(host, sizeof *solver->rows);
    if (solver->rows)
        return solver;
    gg_2048_solver_destroy(solver);
    return NULL;
}

gg_status gg_2048_solver_create(const gg_2048_rules *rules, const gg_host *host,
                                gg_2048_solver **solver, gg_error *error) {
    gg_2048_rules checked_rules;
    gg_host checked_host;
    gg_status status = ggi_handle_clear(solver, error);
    if (status == GG_OK)
        status = ggi_rules_read(&ggi_2048_schema, &checked_rules, rules, error);
    if (status == GG_OK)
        status = ggi_host_read(&checked_host, host, error);
    if (status != GG_OK)
        return status;
    *solver = allocate(&checked_rules, &checked_host);
    if (!*solver)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the solver's tables");
    ggi_2048_solver_weigh(*solver, &ggi_2048_tuned_weights);
    gg_2048_solver_set_budget(*solver, 0);
    return ggi_succeed(error);
}

void gg_2048_solver_destroy(gg_2048_solver *solver) {
    if (!solver)
        return;
    ggi_release(&solver->host, solver->rows, sizeof *solver->rows);
    ggi_release(&solver->host, solver, sizeof *solver);
}

gg_status gg_2048_solver_set_budget(gg_2048_solver *solver, uint64_t budget) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->budget = budget ? budget : DEFAULT_BUDGET;
    return GG_OK;
}

/* No tile in a search can outrank the one that all the tiles and all the spawns would add up to. */
static int highest_rank_in_reach(const gg_2048 *game) {
    const uint8_t *ranks = ggi_2048_ranks(&game->position);
    uint64_t base_tiles = 2 * GGI_2048_MAX_DEPTH;
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        if (ggi_2048_is_tile(ranks[cell]))
            base_tiles += (uint64_t)1 << (ranks[cell] - 1);
    int rank = 0;
    while (base_tiles >> rank)
        rank++;
    return rank;
}

/* The tables hold no walls and no rank above 15, are made for one cap, and know of no target. */
static bool fits_tables(const gg_2048_solver *solver, const ggi_2048_search *search, int reach) {
    return solver->rows && solver->shape.cap_rank == search->shape.cap_rank &&
           !search->target_wins && reach <= GGI_2048_PACKED_MAX_RANK &&
           !memchr(search->ranks, GGI_2048_WALL_RANK, GGI_2048_PACKED_CELLS);
}

/* The units of budget that one position costs on the plain path. Its time grows with the cells and
 * with the lines, and a wall takes half as long as another cell. The formula is a fit to timings,
 * and `bench/run 2048_budget` shows how well it holds. */
static uint64_t plain_position_cost(const gg_2048 *game) {
    const uint8_t *ranks = ggi_2048_ranks(&game->position);
    uint64_t quarters = 2 * ((uint64_t)game->shape.width + game->shape.height);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        quarters += ranks[cell] == GGI_2048_WALL_RANK ? 1 : 2;
    return quarters / 4;
}

void ggi_2048_solver_prepare(gg_2048_solver *solver, const gg_2048 *game, ggi_2048_search *search) {
    int reach = highest_rank_in_reach(game);
    search->prices = &solver->prices;
    search->memo = &solver->memo;
    search->shape = game->shape;
    memcpy(search->ranks, ggi_2048_ranks(&game->position), ggi_cell_count(&game->core));
    search->target_wins = game->rules.stop_at_target && reach >= game->shape.target_rank;
    search->double_percent = game->rules.double_percent;
    search->rows = fits_tables(solver, search, reach) ? solver->rows : NULL;
    search->positions_left = solver->budget / (search->rows ? 1 : plain_position_cost(game));
}

/* A crowded board is where games are lost, and has few spawns to search, so a deep search looks
 * one layer further there. A forced move needs no search at all. */
static int layers_to_search(const gg_2048 *game, int32_t depth) {
    if (ggi_count_bits(game->position.legal) == 1)
        return 0;
    if (depth >= GGI_2048_MAX_DEPTH)
        return GGI_2048_MAX_DEPTH;
    int empty = ggi_2048_count_empty(ggi_2048_ranks(&game->position), ggi_cell_count(&game->core));
    return depth + (depth >= DEEP_LAYERS && empty <= CROWDED_EMPTY_CELLS);
}

gg_status gg_2048_solver_hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth,
                              int32_t *direction) {
    if (!solver || !game || !direction || depth < 0 || game->shape.width != solver->shape.width ||
        game->shape.height != solver->shape.height)
        return GG_ERR_ARGUMENT;
    if (!game->position.legal)
        return GG_REJECTED;
    ggi_2048_search search;
    ggi_2048_solver_prepare(solver, game, &search);
    int turn = ggi_2048_orient(&search);
    int most_layers = layers_to_search(game, depth);
    for (int layers = 0; layers <= most_layers; layers++) {
        int64_t values[4];
        if (!ggi_2048_value_moves(&search, layers, values))
            break;
        *direction = ggi_2048_real_direction(turn, ggi_2048_best_direction(values));
    }
    return GG_OK;
}
