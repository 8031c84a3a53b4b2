/* Match-3 under random legal play: list the swaps, pick one, and settle. Set GRIDGAMES_LEVELS to a
 * file to time its levels too; each must follow a line that starts with ===. */
#include "../examples/common/level_file.h"
#include "harness/harness.h"

#include <gridgames/match3.h>
#include <stdlib.h>
#include <string.h>

enum { SWAPS_A_RUN = 2000, MAX_SWAPS = 3 * 32 * 32 };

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

static const char described[] =
    "preset: specials\ncolors: 5\nmove_limit: 30\ngoal_ingredients: 3\ngoal_pieces: swirl 20\n"
    "piece moss: block hurt=beside+blast unhurt=put:moss\n"
    "piece swirl: tile hurt=beside+blast stops_blast\n"
    "source s: swirl chance=20 max=6, ingredient every=4 min=1 max=2\n"
    "portal: 0,8 > 8,0\nbelt: 2,4 3,4 4,4 5,4 6,4\n"
    "sources:\n++sssss+.\n.........\n.........\n.........\n.........\n.........\n.........\n"
    ".........\n.........\n"
    "pieces:\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n"
    ". . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . lock . lock . . .\n"
    ". . moss moss moss moss moss . .\n";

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
        gg_match3_settle(self->game);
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

static double read_boards(void *state) {
    gg_match3_cell cells[9 * 9];
    for (int read = 0; read < SWAPS_A_RUN; read++)
        bench_check(gg_match3_get_board(((player *)state)->game, cells, 9 * 9));
    return SWAPS_A_RUN;
}

static void report_reading(void) {
    player self = start(specials, GG_HOST_HEADLESS);
    bench_report_speed("Match-3, reading a 9×9 board", " boards/s",
                       (bench_task){read_boards, &self}, bench_yardstick_match3);
    gg_match3_destroy(self.game);
}

/* Every level gets the same number of swaps, so the slow ones weigh most. */
static void report_file(const char *path) {
    size_t length;
    char *text = level_file_read(path, &length);
    char *next = text ? strstr(text, "\n===") : NULL;
    if (!next)
        bench_fail("GRIDGAMES_LEVELS names no file of levels");
    double levels = 0;
    double seconds = 0;
    double yardstick_swaps = 0;
    for (char *first; next && (first = strchr(next + 1, '\n')); levels++) {
        next = strstr(first, "\n===");
        if (next)
            *next = '\0';
        player self = start(first, GG_HOST_HEADLESS);
        bench_speed speed = bench_compare((bench_task){play, &self}, bench_yardstick_match3, 0.02);
        seconds += 1 / speed.rate;
        yardstick_swaps += 1 / speed.ratio;
        gg_match3_destroy(self.game);
    }
    bench_report((bench_row){.work = "Match-3, the levels of GRIDGAMES_LEVELS, headless",
                             .figure = levels / seconds,
                             .unit = " swaps/s",
                             .ratio = levels / yardstick_swaps});
    free(text);
}

int main(void) {
    report_speed("Match-3, 9×9, 6 colours, headless", plain, GG_HOST_HEADLESS);
    report_speed("Match-3, the same with specials", specials, GG_HOST_HEADLESS);
    report_speed("Match-3, a shaped level with jelly and crates, headless", level,
                 GG_HOST_HEADLESS);
    report_speed("Match-3, a level with pieces, sources, a portal and a belt, headless", described,
                 GG_HOST_HEADLESS);
    report_speed("Match-3, 9×9 with specials and events", specials, 0);
    report_reading();
    report_growth("Match-3, the cost of a tile cleared or moved, 29×28 against 9×9, headless",
                  GG_HOST_HEADLESS);
    report_growth("Match-3, the cost of a tile cleared or moved, 29×28 against 9×9, with events",
                  0);
    if (getenv("GRIDGAMES_LEVELS"))
        report_file(getenv("GRIDGAMES_LEVELS"));
}
