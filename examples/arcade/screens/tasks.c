#include "tasks.h"

#include "../../common/words.h"
#include "../art/pieces.h"

#include <inttypes.h>

static struct task task_of_2048(const struct scene *scene) {
    int64_t target = scene->setting.rules_2048.target;
    struct task task = {.art = paint_icon, .variant = ICON_TROPHY, .target = target};
    int64_t largest = 0;
    for (int i = 0; i < scene->tile_count; i++)
        if (!scene->tiles[i].is_gone && scene->tiles[i].value > largest)
            largest = scene->tiles[i].value;
    if (scene->goals[0].left)
        task.left = largest < target ? target - largest : 1;
    phrase_add(&task.label, "Make %" PRId64, target);
    return task;
}

static struct task task_of_mines(const struct scene *scene) {
    int hexagonal = scene->setting.mines.topology == GG_MINES_HEX ? HEXAGONAL : 0;
    int safe = scene_cell_count(scene) - scene->setting.mines.mines;
    return (struct task){{"Safe cells"},
                         paint_cover,
                         COVER | hexagonal,
                         safe - scene->cells_of_kind[GG_MINES_OPEN],
                         safe,
                         .counted = true};
}

static struct piece_art picture_of(const struct setting *setting, const struct goal *goal) {
    static const int BUILT_IN[] = {[GG_MATCH3_GOAL_JELLY] = GG_MATCH3_PIECE_JELLY,
                                   [GG_MATCH3_GOAL_CRATES] = GG_MATCH3_PIECE_CRATE,
                                   [GG_MATCH3_GOAL_INGREDIENTS] = GG_MATCH3_PIECE_INGREDIENT};
    int piece = goal->kind < COUNT(BUILT_IN) ? BUILT_IN[goal->kind] : goal->piece;
    bool is_colorless =
        setting->match3.specials == GG_MATCH3_SPECIALS_TAP || goal->subject == GG_MATCH3_COLOR_BOMB;
    if (piece)
        return art_for_piece(setting, piece, piece == GG_MATCH3_PIECE_JELLY ? 2 : 1);
    if (goal->kind == GG_MATCH3_GOAL_COLOR)
        return (struct piece_art){paint_gem,
                                  .variant = gem_variant(GG_MATCH3_PLAIN, goal->subject)};
    if (goal->kind == GG_MATCH3_GOAL_FIRED)
        return (struct piece_art){paint_gem,
                                  .variant = gem_variant(goal->subject, is_colorless ? 0 : 5)};
    return (struct piece_art){paint_icon, .variant = ICON_TROPHY};
}

static struct task task_of_match3(const struct scene *scene, const struct goal *goal) {
    struct piece_art picture = picture_of(&scene->setting, goal);
    phrase label = words_for_goal(scene, goal);
    phrase_capitalize(&label);
    return (struct task){label,        picture.art, picture.variant, goal->left,
                         goal->target, true,        goal->changed_at};
}

int task_count(const struct scene *scene) {
    return scene->setting.kind == GG_GAME_MINES ? 1 : scene->goal_count;
}

struct task task_at(const struct scene *scene, int index) {
    if (scene->setting.kind == GG_GAME_MATCH3)
        return task_of_match3(scene, &scene->goals[index]);
    return scene->setting.kind == GG_GAME_MINES ? task_of_mines(scene) : task_of_2048(scene);
}
