/* The match-3 solver's lifecycle and settings. */
#include "solver.h"

#include "../core/game.h"
#include "../core/status.h"

#include <string.h>

enum { DEFAULT_STEP_BUDGET = 100000 };

static gg_status make_games(gg_match3_solver *solver, const gg_match3_rules *rules) {
    gg_status status = gg_match3_create(rules, 0, &solver->host, &solver->played, NULL);
    if (status == GG_OK)
        status = gg_match3_clone(solver->played, NULL, &solver->future);
    if (status == GG_OK)
        status = gg_match3_clone(solver->played, NULL, &solver->trial);
    return status;
}

static gg_match3_solver *allocate(const gg_match3_rules *rules, const gg_host *host) {
    gg_match3_solver *solver = ggi_allocate(host, sizeof *solver);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->host = (gg_host){.size = sizeof(gg_host),
                             .flags = GG_HOST_HEADLESS,
                             .allocate = host->allocate,
                             .release = host->release,
                             .allocator_user = host->allocator_user};
    if (make_games(solver, rules) == GG_OK)
        return solver;
    gg_match3_solver_destroy(solver);
    return NULL;
}

gg_status gg_match3_solver_create(const gg_match3_rules *rules, const gg_host *host,
                                  gg_match3_solver **solver, gg_error *error) {
    gg_match3_rules checked_rules;
    gg_host checked_host;
    gg_status status = ggi_handle_clear(solver, error);
    if (status == GG_OK)
        status = ggi_rules_read(&ggi_match3_schema, &checked_rules, rules, error);
    if (status == GG_OK)
        status = ggi_host_read(&checked_host, host, error);
    if (status != GG_OK)
        return status;
    *solver = allocate(&checked_rules, &checked_host);
    if (!*solver)
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the solver's games");
    gg_match3_solver_set_budget(*solver, 0);
    return ggi_succeed(error);
}

gg_status gg_match3_solver_create_for(const gg_match3 *game, const gg_host *host,
                                      gg_match3_solver **solver, gg_error *error) {
    if (game)
        return gg_match3_solver_create(&game->rules, host, solver, error);
    ggi_handle_clear(solver, error);
    return GGI_FAIL(error, GG_ERR_ARGUMENT, "the game is NULL");
}

void gg_match3_solver_destroy(gg_match3_solver *solver) {
    if (!solver)
        return;
    gg_match3_destroy(solver->played);
    gg_match3_destroy(solver->future);
    gg_match3_destroy(solver->trial);
    ggi_release(&solver->host, solver, sizeof *solver);
}

gg_status gg_match3_solver_set_budget(gg_match3_solver *solver, uint64_t budget) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->budget = budget ? budget : DEFAULT_STEP_BUDGET;
    return GG_OK;
}

gg_status gg_match3_solver_set_observer(gg_match3_solver *solver,
                                        int32_t (*observer)(void *user, const gg_match3 *game),
                                        void *user) {
    if (!solver)
        return GG_ERR_ARGUMENT;
    solver->observer = observer;
    solver->observer_user = user;
    return GG_OK;
}
