#include "hint.h"

#include "advice.h"
#include "frame_budget.h"

enum { DEPTH_2048 = 2, EFFORT_MATCH3 = 2 };

static gg_status hint_2048(struct session *play) {
    static const char *const ways[] = {"up", "right", "down", "left"};
    int32_t direction = GG_UP;
    gg_2048_solver_set_budget(play->solver_2048, FRAME_BUDGET_2048);
    gg_status status =
        gg_2048_solver_hint(play->solver_2048, gg_game_as_2048(play->game), DEPTH_2048, &direction);
    play->hint.gesture = (struct gesture){SWIPE, .direction = direction};
    if (status == GG_OK)
        phrase_add(&play->message, "Hint: move %s.", ways[direction]);
    return status;
}

static gg_status hint_match3(struct session *play) {
    const struct scene *scene = &play->animator.scene;
    const gg_match3 *game = gg_game_as_match3(play->game);
    uint8_t *roles = play->hint.roles;
    gg_match3_pair swap;
    gg_match3_solver_set_budget(play->solver_match3, FRAME_BUDGET_MATCH3);
    gg_status status = gg_match3_solver_hint(play->solver_match3, game, EFFORT_MATCH3, &swap);
    if (status == GG_OK)
        status = gg_match3_preview_swap(game, swap.x1, swap.y1, swap.x2, swap.y2, roles,
                                        (size_t)scene_cell_count(scene));
    if (status != GG_OK)
        return status;
    for (int i = 0; i < scene_cell_count(scene); i++)
        roles[i] = roles[i] ? ROLE_STRUCK : ROLE_NONE;
    point from = {swap.x1, swap.y1};
    point to = {swap.x2, swap.y2};
    bool is_tap = same_point(from, to);
    roles[scene_index(scene, from)] = roles[scene_index(scene, to)] = ROLE_TARGET;
    play->hint.gesture =
        (struct gesture){is_tap ? TAP : SWIPE, from, .direction = direction_towards(from, to)};
    phrase_add(&play->message, "Hint: %s, to hit the marked cells.",
               is_tap ? "tap this special" : "swap these two");
    return GG_OK;
}

bool hint_find(struct session *play, point near) {
    session_tidy(play);
    if (scene_has_ended(&play->animator.scene))
        return false;
    gg_status status = play->deal.kind == GG_GAME_2048    ? hint_2048(play)
                       : play->deal.kind == GG_GAME_MINES ? advise(play, near)
                                                          : hint_match3(play);
    play->hint.shown = session_check(play, status);
    return play->hint.shown;
}
