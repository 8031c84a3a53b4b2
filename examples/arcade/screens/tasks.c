#include "tasks.h"

#include "../../common/words.h"
#include "../art/art.h"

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

static struct task task_of_match3(const struct scene *scene, const struct goal *goal) {
    return (struct task){words_for_goal(scene, goal),
                         paint_icon,
                         ICON_TROPHY,
                         goal->left,
                         goal->target,
                         true,
                         goal->changed_at};
}

int task_count(const struct scene *scene) {
    return scene->setting.kind == GG_GAME_MINES ? 1 : scene->goal_count;
}

struct task task_at(const struct scene *scene, int index) {
    if (scene->setting.kind == GG_GAME_MATCH3)
        return task_of_match3(scene, &scene->goals[index]);
    return scene->setting.kind == GG_GAME_MINES ? task_of_mines(scene) : task_of_2048(scene);
}
