/* Match-3 under random legal play: list the swaps, pick one, and settle. */
#include "harness/harness.h"

#include <gridgames/match3.h>
#include <string.h>

enum { SWAPS_A_RUN = 2000, MAX_SWAPS = 2 * 32 * 32 };

static const char plain[] = "width: 9\nheight: 9\n";
static const char plain_and_large[] = "width: 29\nheight: 28\n";
static const char specials[] = "preset: specials\n";
static const char level[] = "preset: specials\nmove_limit: 25\ngoal_jelly: yes\n"
                            "board:\n__?????__\n_???????_\n?????????\n??#???#??\n?????????\n"
                            "?????????\n?????????\n?????????\n_???????_\n"
                            "jelly:\n.........\n.........\n.........\n.........\n..11111..\n"
                            "..12221..\n..11111..\n.........\n.........\n"
                            "crate:\n.........\n.........\n.........\n.........\n.........\n"
                            "2.......2\n2.......2\n22.....22\n.........\n";

typedef struct player {
    gg_match3 *game;
    uint64_t generator;
} player;

static void make_move(player *self) {
    gg_match3_pair swaps[MAX_SWAPS];
    size_t count;
    bench_check(gg_match3_legal_swaps(self->game, swaps, MAX_SWAPS, &count));
    while (count == 0) {
        bench_check(gg_match3_restart(self->game, self->generator++));
        bench_check(gg_match3_legal_swaps(self->game, swaps, MAX_SWAPS, &count));
    }
    gg_match3_pair pick = swaps[bench_below(&self->generator, (uint32_t)count)];
    bench_check(gg_match3_swap(self->game, pick.x1, pick.y1, pick.x2, pick.y2));
    bench_check(gg_match3_settle(self->game));
}

static double play(void *state) {
    for (int made = 0; made < SWAPS_A_RUN; made++)
        make_move(state);
    return SWAPS_A_RUN;
}

static player start(const char *text, uint32_t flags) {
    gg_host host = {.size = sizeof host, .flags = flags};
    player self = {.generator = 1};
    bench_check(gg_match3_from_text(text, strlen(text), 1, &host, &self.game, NULL));
    return self;
}

static void report_speed(const char *work, const char *text, uint32_t flags) {
    player self = start(text, flags);
    bench_report_speed(work, " swaps/s", (bench_task){play, &self}, bench_yardstick_match3);
    gg_match3_destroy(self.game);
}

/* The tiles that an average cascade clears or moves. On a taller board, far more of them fall. */
static double tiles_touched(const char *text) {
    enum { MOVES = 10 * SWAPS_A_RUN };
    player self = start(text, 0);
    double touched = 0;
    for (int made = 0; made < MOVES; made++) {
        make_move(&self);
        size_t count;
        for (const gg_event *event = gg_match3_events(self.game, &count); count--; event++)
            touched += event->type == GG_EVENT_REMOVE || event->type == GG_EVENT_MOVE;
    }
    gg_match3_destroy(self.game);
    return touched / (double)MOVES;
}

static void report_growth(const char *work, uint32_t flags) {
    player small = start(plain, flags);
    player large = start(plain_and_large, flags);
    bench_speed speed = bench_compare((bench_task){play, &large}, (bench_task){play, &small}, 0.5);
    double more_touched = tiles_touched(plain_and_large) / tiles_touched(plain);
    bench_report((bench_row){.work = work, .figure = 1 / speed.ratio / more_touched, .unit = "×"});
    gg_match3_destroy(small.game);
    gg_match3_destroy(large.game);
}

int main(void) {
    report_speed("Match-3, 9×9, 6 colours, headless", plain, GG_HOST_HEADLESS);
    report_speed("Match-3, the same with specials", specials, GG_HOST_HEADLESS);
    report_speed("Match-3, a shaped level with jelly and crates, headless", level,
                 GG_HOST_HEADLESS);
    report_speed("Match-3, 9×9 with specials and events", specials, 0);
    report_growth("Match-3, the cost of a tile cleared or moved, 29×28 against 9×9, headless",
                  GG_HOST_HEADLESS);
    report_growth("Match-3, the cost of a tile cleared or moved, 29×28 against 9×9, with events",
                  0);
}
