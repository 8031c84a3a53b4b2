/* playtest LEVEL...: what is wrong with match-3 levels, how hard they are, and how to tune them. */
#include "../common/level_file.h"
#include "../common/output.h"
#include "findings.h"
#include "move_limit.h"
#include "options.h"
#include "stars.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { PROGRESS_MARKS = 40 };

typedef struct trial {
    const options *options;
    gg_match3 *level;
    gg_match3_solver *player;
    gg_match3_solver *finisher; /* plays on the games that ran out of moves */
    gg_status status;
    uint32_t games_played;
    int marks_shown;
    win_tally tally;
    score_list scores;
} trial;

/* One line that grows, on stderr: it reads as well in a log as on a terminal. */
static void show_progress(trial *self) {
    int due = (int)((uint64_t)self->games_played * PROGRESS_MARKS / self->options->games);
    while (self->marks_shown < due) {
        if (++self->marks_shown % (PROGRESS_MARKS / 4))
            fputc('.', stderr);
        else
            fprintf(stderr, "%d%%", 100 * self->marks_shown / PROGRESS_MARKS);
    }
}

static int32_t observe(void *user, const gg_match3 *game) {
    trial *self = user;
    self->status = tally_game(&self->tally, game, self->finisher, self->options->effort);
    list_score(&self->scores, game);
    self->games_played++;
    show_progress(self);
    return self->status != GG_OK;
}

static void print_spread(const char *name, const gg_match3_spread *spread) {
    printf("  %-5s %10.1f %10.1f %8" PRId64 " %8" PRId64 " %8" PRId64 " %8" PRId64 " %8" PRId64
           "\n",
           name, spread->mean, spread->deviation, spread->min, spread->p10, spread->median,
           spread->p90, spread->max);
}

static void print_report(trial *self, const gg_match3_report *report) {
    gg_match3_progress progress;
    gg_match3_get_progress(self->level, &progress, sizeof progress);
    if (progress.goal_count)
        printf("  Wins %" PRIu32 " of %" PRIu32 ": %.1f%% (95%% interval %.1f%% to %.1f%%)\n",
               report->wins, report->games, 100 * report->win_rate, 100 * report->win_rate_low,
               100 * report->win_rate_high);
    else
        puts("  The level has no goal, so no game can be won.");
    if (report->unfinished)
        printf("  %" PRIu32 " had not ended after %" PRId64 " moves, and were given up.\n",
               report->unfinished, report->moves.max);
    if (progress.time_left_ms >= 0)
        printf("  Each move is taken to last %d ms.\n", GG_MATCH3_PLAYTEST_MOVE_MS);
    printf("  %-5s %10s %10s %8s %8s %8s %8s %8s\n", "", "mean", "deviation", "min", "10%",
           "median", "90%", "max");
    print_spread("moves", &report->moves);
    print_spread("score", &report->score);
    print_stars(self->level, report, &self->scores);
    if (progress.goal_count)
        print_move_limit(&self->tally, self->options->win_percent);
    putchar('\n');
}

static gg_status play(trial *self) {
    const options *chosen = self->options;
    self->scores.scores = calloc(chosen->games, sizeof *self->scores.scores);
    if (!self->scores.scores)
        return GG_ERR_MEMORY;
    fputs("  ", stderr);
    gg_match3_report report;
    gg_match3_solver_set_observer(self->player, observe, self);
    gg_status status =
        gg_match3_solver_playtest(self->player, self->level, chosen->effort, chosen->games,
                                  chosen->seed, &report, sizeof report);
    fputc('\n', stderr);
    status = status == GG_OK ? self->status : status;
    if (status == GG_OK)
        print_report(self, &report);
    free(self->scores.scores);
    return status;
}

static bool check_and_play(trial *self, const char *path) {
    const options *chosen = self->options;
    printf("%s: %" PRIu32 " games at effort %" PRId32 ", seed %" PRIu64 "\n", path, chosen->games,
           chosen->effort, chosen->seed);
    gg_status status = print_findings(self->level);
    output_flush_or_exit();
    if (status == GG_OK)
        status = play(self);
    if (status != GG_OK)
        fprintf(stderr, "%s: %s\n", path, gg_status_text(status));
    output_flush_or_exit();
    return status == GG_OK;
}

static bool set_up(trial *self, const char *path) {
    size_t length;
    char *text = level_file_read(path, &length);
    if (!text)
        return false;
    gg_error error;
    bool ready = gg_match3_from_text(text, length, 0, NULL, &self->level, &error) == GG_OK &&
                 gg_match3_solver_create_for(self->level, NULL, &self->player, &error) == GG_OK &&
                 gg_match3_solver_create_for(self->level, NULL, &self->finisher, &error) == GG_OK;
    free(text);
    if (!ready)
        level_file_report(path, &error);
    return ready;
}

static bool playtest(const options *chosen, const char *path) {
    trial self = {.options = chosen};
    bool done = set_up(&self, path) && check_and_play(&self, path);
    gg_match3_solver_destroy(self.finisher);
    gg_match3_solver_destroy(self.player);
    gg_match3_destroy(self.level);
    return done;
}

int main(int argc, char **argv) {
    options chosen = read_options(argc, argv);
    int status = EXIT_SUCCESS;
    for (int i = 0; i < chosen.path_count; i++)
        if (!playtest(&chosen, chosen.paths[i]))
            status = EXIT_FAILURE;
    return status;
}
