#include "status.h"

#include "../common/advice.h"
#include "../common/figures.h"
#include "../common/words.h"
#include "symbols.h"

#include <inttypes.h>

phrase status_title(const player *self) {
    const struct deal *deal = &self->play.deal;
    phrase words = {""};
    phrase_add(&words, "%s (%s%s)", GAME_TITLES[deal->kind], setup_describe(&self->choice).text,
               deal->network ? ", network" : "");
    if (self->play.game)
        phrase_add(&words, ", seed %" PRIu64, deal->seed);
    else
        phrase_add(&words, ", %s", self->progress.text);
    return words;
}

static void add_goals(phrase *words, const struct scene *scene) {
    const int64_t *stars = scene->setting.match3.stars;
    for (int star = 0; star < COUNT(scene->setting.match3.stars) && stars[star]; star++)
        phrase_add(words, "%s%c", star ? "" : "   Stars ",
                   star < scene->counters[GG_COUNTER_STARS] ? '*' : '-');
    for (int i = 0; i < scene->goal_count; i++) {
        const struct goal *goal = &scene->goals[i];
        phrase name = words_for_goal(scene, goal);
        phrase_add(words, "%s %" PRId64 " %s", i ? "," : "   To go:", goal->left,
                   goal->kind == GG_MATCH3_GOAL_COLOR ? symbol_of_color(goal->subject) : name.text);
    }
}

phrase status_figures(const player *self) {
    const struct scene *scene = scene_of(self);
    struct figures figures = figures_of(&self->play);
    bool is_match3 = scene->setting.kind == GG_GAME_MATCH3;
    phrase words = {""};
    for (int i = 0; i < figures.count; i++) {
        const struct figure *figure = &figures.list[i];
        phrase_add(&words, "%s%s ", i ? "   " : "", figure->label);
        if (figure->unit == FIGURE_COUNT)
            phrase_add(&words, "%" PRId64, figure->value);
        else
            phrase_add(&words, "%.1f s", (double)figure->value / 1000);
        if (i == 0 && is_match3 && scene->gain > 0)
            phrase_add(&words, " (+%" PRId64 ")", scene->gain);
    }
    if (is_match3)
        add_goals(&words, scene);
    else if (scene->setting.rules_2048.target)
        phrase_add(&words, "   Target %" PRId64 "%s", scene->setting.rules_2048.target,
                   scene->goals[0].left ? "" : " reached!");
    else if (self->odds && !mines_are_laid(&self->play))
        phrase_add(&words, "   The first click is safe");
    else if (self->odds)
        phrase_add(&words, "   Risk here %.1f%%",
                   100 * self->odds[scene_index(scene, self->cursor)]);
    return words;
}

phrase status_remark(const player *self) {
    const struct scene *scene = scene_of(self);
    phrase words = self->play.message;
    if (scene_has_ended(scene)) {
        phrase_append(&words, words_for_end(scene).text);
        phrase_append(&words, self->play.skill.text);
    } else if (scene->in_finale) {
        phrase_append(&words, "Finale! What is left turns into points.");
    } else if (!words.text[0] && self->shows_cursor && session_at_rest(&self->play)) {
        words = words_for_cell(scene, self->cursor);
    }
    return words;
}
