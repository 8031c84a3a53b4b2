/* On a board too large to search in a frame, a hint is the one that the frame's budget gives. */
#include "../../common/frame_budget.h"
#include "test.h"

#include <gridgames/2048_solver.h>

static const struct mode LARGE = {GG_GAME_2048, "Large", .text = "width: 16\nheight: 16\n"};

static int32_t hint_under(const struct table *table, uint64_t budget) {
    gg_2048_rules rules;
    gg_2048_solver *solver = NULL;
    int32_t direction = -1;
    REQUIRE(gg_2048_get_rules(gg_game_as_2048(table->play.game), &rules, sizeof rules) == GG_OK);
    REQUIRE(gg_2048_solver_create(&rules, NULL, &solver, NULL) == GG_OK);
    REQUIRE(gg_2048_solver_set_budget(solver, budget) == GG_OK);
    REQUIRE(gg_2048_solver_hint(solver, gg_game_as_2048(table->play.game), 2, &direction) == GG_OK);
    gg_2048_solver_destroy(solver);
    return direction;
}

/* It plays on until a position where the default budget would have given another hint. */
void test_budgets(struct robot *robot) {
    app_play(robot->app, &LARGE);
    const struct table *table = robot_table(robot);
    bool budget_mattered = false;
    for (int move = 0; !budget_mattered; move++) {
        REQUIRE(move < 200);
        int direction = ask_for_hint(robot)->gesture.direction;
        REQUIRE(direction == hint_under(table, FRAME_BUDGET_2048));
        budget_mattered = direction != hint_under(table, 0);
        robot_key(robot, SDLK_h);
    }
    robot_key(robot, SDLK_ESCAPE);
}
