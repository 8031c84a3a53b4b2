#include "bots.h"

gg_match3_report playtest(const gg_match3 *game, int32_t effort, uint32_t games, uint64_t seed) {
    gg_match3_solver *solver = solver_for(game);
    gg_match3_report report;
    require_ok(
        gg_match3_solver_playtest(solver, game, effort, games, seed, &report, sizeof report));
    gg_match3_solver_destroy(solver);
    return report;
}
