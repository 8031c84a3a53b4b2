#include "bots.h"

gg_match3_pair hint(gg_match3_solver *solver, const gg_match3 *game, int32_t effort) {
    gg_match3_pair swap;
    uint8_t struck[MAX_CELLS];
    require_ok(gg_match3_solver_hint(solver, game, effort, &swap));
    require_ok(gg_match3_preview_swap(game, swap.x1, swap.y1, swap.x2, swap.y2, struck, MAX_CELLS));
    return swap;
}

gg_match3_report playtest(const gg_match3 *game, int32_t effort, uint32_t games, uint64_t seed) {
    gg_match3_solver *solver = solver_for(game);
    gg_match3_report report;
    require_ok(
        gg_match3_solver_playtest(solver, game, effort, games, seed, &report, sizeof report));
    gg_match3_solver_destroy(solver);
    return report;
}
