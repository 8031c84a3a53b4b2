/* What is left to do in any game, as the panel lists it. */
#ifndef ARCADE_TASKS_H
#define ARCADE_TASKS_H

#include "../../common/scene.h"
#include "../gfx/paint.h"

struct task {
    phrase label;
    painter *art;
    int variant;
    int64_t left, target;
    bool counted; /* shows `left` as a number */
    double changed_at;
};

int task_count(const struct scene *scene);
struct task task_at(const struct scene *scene, int index);

#endif
