#include "figures.h"

#include <inttypes.h>
#include <stdlib.h>

/* No event tells this one. */
static int64_t moves_made(const gg_game *game) {
    gg_2048_progress slid;
    gg_match3_progress swapped = {0};
    if (gg_2048_get_progress(gg_game_as_2048(game), &slid, sizeof slid) == GG_OK)
        return slid.moves_made;
    gg_match3_get_progress(gg_game_as_match3(game), &swapped, sizeof swapped);
    return swapped.moves_made;
}

static void add(struct figures *figures, struct figure figure) {
    figures->list[figures->count++] = figure;
}

/* Adds nothing for a counter that the game lacks. It is urgent from `low` down. */
static void add_counter(struct figures *figures, const struct scene *scene, int counter,
                        const char *label, int64_t low) {
    int64_t value = scene->counters[counter];
    bool is_time = counter == GG_COUNTER_TIME_LEFT_MS;
    if (value >= 0)
        add(figures,
            (struct figure){label, value, is_time ? FIGURE_TIME_LEFT : FIGURE_COUNT, value <= low,
                            is_time ? 0 : scene->counter_changed_at[counter]});
}

struct figures figures_of(const struct session *play) {
    const struct scene *scene = &play->animator.scene;
    struct figures figures = {0};
    if (scene->setting.kind == GG_GAME_MINES) {
        add(&figures, (struct figure){"Mines left", .value = scene_mines_left(scene)});
        add(&figures,
            (struct figure){"Time", llround(1000 * play->seconds), .unit = FIGURE_TIME_TAKEN});
        add_counter(&figures, scene, GG_COUNTER_LIVES_LEFT, "Extra lives", 0);
        return figures;
    }
    add(&figures, (struct figure){"Score", scene->score, .changed_at = scene->score_changed_at});
    if (scene->counters[GG_COUNTER_MOVES_LEFT] < 0)
        add(&figures, (struct figure){"Moves", .value = moves_made(play->shown)});
    add_counter(&figures, scene, GG_COUNTER_MOVES_LEFT, "Moves left", 3);
    add_counter(&figures, scene, GG_COUNTER_TIME_LEFT_MS, "Time left", 10000);
    return figures;
}

int64_t figure_rounded(const struct figure *figure) {
    if (figure->unit == FIGURE_COUNT)
        return figure->value;
    return (figure->value + (figure->unit == FIGURE_TIME_LEFT ? 999 : 0)) / 1000;
}

static void add_zini(phrase *words, const struct session *play) {
    size_t cells = (size_t)scene_cell_count(&play->animator.scene);
    uint8_t *is_mine = renew(NULL, cells, 1);
    int32_t clicks = 0;
    if (gg_mines_get_layout(gg_game_as_mines(play->game), is_mine, cells) == GG_OK &&
        gg_mines_solver_zini(play->solver_mines, is_mine, cells, GG_MINES_ZINI_GREEDY, &clicks) ==
            GG_OK)
        phrase_add(words, "   ZiNi %d", (int)clicks);
    free(is_mine);
}

/* The library counts only the clicks that it accepts, which would flatter the efficiency. */
phrase describe_skill(const struct session *play) {
    phrase words = {""};
    gg_mines_stats stats;
    if (gg_mines_get_stats(gg_game_as_mines(play->game), &stats, sizeof stats) != GG_OK)
        return words;
    int64_t clicks =
        stats.reveal_clicks + stats.flag_clicks + stats.chord_clicks + play->wasted_clicks;
    phrase_add(&words, "3BV %d of %d", (int)stats.bbbv_solved, (int)stats.bbbv);
    if (play->seconds > 0)
        phrase_add(&words, "   3BV/s %.2f", stats.bbbv_solved / play->seconds);
    add_zini(&words, play);
    phrase_add(&words, "   Clicks %" PRId64, clicks);
    if (play->wasted_clicks > 0)
        phrase_add(&words, " (%" PRId64 " wasted)", play->wasted_clicks);
    if (clicks > 0)
        phrase_add(&words, "   Efficiency %.0f%%", 100.0 * stats.bbbv_solved / (double)clicks);
    return words;
}
