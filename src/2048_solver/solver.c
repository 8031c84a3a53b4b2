/* Hints for 2048: ever deeper searches, for as long as the budget lasts. */
#include "solver.h"

#include "../2048/judge.h"
#include "../2048/ladder.h"
#include "../core/game.h"
#include "../core/status.h"
#include "learned.h"
#include "orient.h"
#include "plain.h"

#include <string.h>

/* The budget's unit is the work of visiting one position of the classic board, from tables. */
enum { DEFAULT_BUDGET = 1 << 19 };

enum { DEEP_LAYERS = 3, CROWDED_EMPTY_CELLS = 4 };

void ggi_2048_solver_weigh(gg_2048_solver *solver, const ggi_2048_weights *weights) {
    ggi_2048_prices *prices = &solver->prices[solver->shape.merge];
    ggi_2048_set_prices(prices, weights);
    if (solver->rows)
        ggi_2048_set_rows(solver->rows, prices, &solver->shape);
    if (solver->lines)
        solver->lines->merge = solver->lines->cap_rank = 0;
}

static gg_2048_solver *allocate_2048_solver(const gg_2048_rules *rules, const gg_host *host) {
    gg_2048_solver *solver = ggi_allocate(host, sizeof *solver);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->host = *host;
    solver->shape = ggi_2048_shape_of(rules);
    bool needs_rows = ggi_2048_is_4x4(&solver->shape);
    bool needs_lines = ggi_2048_has_short_lines(&solver->shape);
    solver->rows = needs_rows ? ggi_allocate(host, sizeof *solver->rows) : NULL;
    solver->lines = needs_lines ? ggi_allocate(host, sizeof *solver->lines) : NULL;
    if ((solver->rows || !needs_rows) && (solver->lines || !needs_lines))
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
    *solver = allocate_2048_solver(&checked_rules, &checked_host);
    if (!*solver)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the solver's tables");
    for (int merge = 0; merge < GGI_2048_MERGE_RULES; merge++)
        ggi_2048_set_prices(&(*solver)->prices[merge], &ggi_2048_tuned_weights[merge]);
    ggi_2048_solver_weigh(*solver, &ggi_2048_tuned_weights[checked_rules.merge]);
    gg_2048_solver_set_budget(*solver, 0);
    return ggi_succeed(error);
}

gg_status gg_2048_solver_create_for(const gg_2048 *game, const gg_host *host,
                                    gg_2048_solver **solver, gg_error *error) {
    if (game)
        return gg_2048_solver_create(&game->rules, host, solver, error);
    ggi_handle_clear(solver, error);
    return GGI_FAIL(error, GG_ERR_ARGUMENT, "the game is NULL");
}

void gg_2048_solver_destroy(gg_2048_solver *solver) {
    if (!solver)
        return;
    ggi_release(&solver->host, solver->rows, sizeof *solver->rows);
    ggi_release(&solver->host, solver->lines, sizeof *solver->lines);
    ggi_release(&solver->host, solver, sizeof *solver);
}

gg_status gg_2048_solver_set_budget(gg_2048_solver *solver, uint64_t budget) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->budget = budget ? budget : DEFAULT_BUDGET;
    return GG_OK;
}

gg_status gg_2048_solver_set_network(gg_2048_solver *solver, const gg_2048_network *network) {
    if (!solver || (network && !ggi_2048_network_serves(network, &solver->shape)))
        return GG_ERR_ARGUMENT;
    solver->network = network;
    return GG_OK;
}

/* No tile in a search can be worth more than all the tiles and all the spawns together. */
static int highest_rank_in_reach(const ggi_2048_shape *shape, const uint8_t *ranks, size_t cells) {
    int64_t sum = GGI_2048_MAX_DEPTH * ggi_2048_value(shape, 2);
    for (size_t cell = 0; cell < cells; cell++)
        if (ggi_2048_is_tile(ranks[cell]))
            sum = ggi_add_saturating(sum, ggi_2048_value(shape, ranks[cell]));
    uint8_t rank = ggi_2048_highest_rank(ranks, cells);
    while (rank < shape->top_rank && ggi_2048_value(shape, rank + 1) <= sum)
        rank++;
    return rank;
}

/* The tables hold no walls and no rank above 15, and are made for one merge rule and one cap. */
static bool fits_tables(const gg_2048_solver *solver, const ggi_2048_search *search, int reach) {
    return solver->rows && solver->shape.merge == search->shape.merge &&
           solver->shape.cap_rank == search->shape.cap_rank && reach <= GGI_2048_PACKED_MAX_RANK &&
           !memchr(search->ranks, GGI_2048_WALL_RANK, GGI_2048_PACKED_CELLS);
}

static void take_built_in_path(gg_2048_solver *solver, ggi_2048_search *search, int reach) {
    if (fits_tables(solver, search, reach)) {
        search->path = &ggi_2048_table_path;
    } else if (solver->lines) {
        search->path = &ggi_2048_lines_path;
        ggi_2048_prepare_lines(solver->lines, &search->shape);
    } else {
        search->path = &ggi_2048_plain_path;
    }
}

int ggi_2048_solver_prepare(gg_2048_solver *solver, const gg_2048 *game, ggi_2048_search *search) {
    size_t cells = ggi_cell_count(&game->core);
    search->shape = game->shape;
    memcpy(search->ranks, ggi_2048_ranks(&game->position), cells);
    int reach = highest_rank_in_reach(&search->shape, search->ranks, cells);
    search->target_wins = game->rules.stop_at_target && reach >= game->shape.target_rank;
    search->double_percent = game->rules.double_percent;
    search->memo = &solver->memo;
    search->prices = &solver->prices[game->shape.merge];
    search->rows = solver->rows;
    search->lines = solver->lines;
    search->network = solver->network;
    int turn = 0;
    if (!ggi_2048_take_learned_path(search)) {
        turn = ggi_2048_orient(search);
        take_built_in_path(solver, search, reach);
    }
    search->positions_left = solver->budget / search->path->position_cost(search);
    return turn;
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

/* Shallower searches are there in case the budget runs out. It cannot, if it would pay for four
 * moves and two spawns in every cell at every layer. */
static bool is_surely_affordable(const ggi_2048_search *search, int layers) {
    uint64_t branches = 4 * 2 * (uint64_t)search->shape.width * search->shape.height + 1;
    uint64_t positions = search->positions_left;
    for (; layers > 0 && positions > 0; layers--)
        positions /= branches;
    return positions > 0;
}

gg_status gg_2048_solver_hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth,
                              int32_t *direction) {
    if (!solver || !game || !direction || depth < 0 || game->shape.width != solver->shape.width ||
        game->shape.height != solver->shape.height)
        return GG_ERR_ARGUMENT;
    if (!game->position.legal)
        return GG_REJECTED;
    ggi_2048_search search;
    int turn = ggi_2048_solver_prepare(solver, game, &search);
    int most_layers = layers_to_search(game, depth);
    int least_layers = is_surely_affordable(&search, most_layers) ? most_layers : 0;
    for (int layers = least_layers; layers <= most_layers; layers++) {
        int64_t values[4];
        if (!ggi_2048_value_moves(&search, layers, values))
            break;
        *direction = ggi_2048_real_direction(turn, ggi_2048_best_direction(values));
    }
    return GG_OK;
}
