/* What recording costs, under random legal play with events, and what a replay's steps weigh. */
#include "harness/player_2048.h"

#include <gridgames/replay.h>
#include <stdlib.h>

enum { CALLS_A_RUN = 5000, MOST_SWAPS = 2 * 32 * 32, EXPERT_CELLS = 30 * 16 };

typedef struct player {
    gg_game *game;
    uint64_t generator;
    bench_picks picks;
    uint32_t next_cell;
} player;

static void move_2048(player *self, gg_2048 *game) {
    uint32_t pick = bench_below(&self->generator, BENCH_PICKS);
    bench_check(gg_2048_move(game, self->picks.direction[gg_2048_legal_mask(game)][pick]));
}

/* Goes round the board, flagging and unflagging: the cheapest call, beside which a record weighs
 * most. */
static void move_mines(player *self, gg_mines *game) {
    int32_t cell = (int32_t)(self->next_cell++ % EXPERT_CELLS);
    bench_check(gg_mines_flag(game, cell % 30, cell / 30));
}

static void move_match3(player *self, gg_match3 *game) {
    gg_match3_pair swaps[MOST_SWAPS];
    size_t count;
    bench_check(gg_match3_legal_swaps(game, swaps, MOST_SWAPS, &count));
    gg_match3_pair swap = swaps[bench_below(&self->generator, (uint32_t)count)];
    bench_check(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2));
    bench_check(gg_match3_settle(game));
}

static double play(void *state) {
    player *self = state;
    gg_2048 *twenty48 = gg_game_as_2048(self->game);
    gg_mines *mines = gg_game_as_mines(self->game);
    bench_check(gg_game_restart(self->game, self->generator++));
    for (int calls = 0; calls < CALLS_A_RUN; calls++) {
        while (gg_game_state(self->game) != GG_STATE_PLAYING)
            bench_check(gg_game_restart(self->game, self->generator++));
        if (twenty48)
            move_2048(self, twenty48);
        else if (mines)
            move_mines(self, mines);
        else
            move_match3(self, gg_game_as_match3(self->game));
    }
    return CALLS_A_RUN;
}

static uint32_t own_below(void *user, uint32_t bound) {
    return bench_below(user, bound);
}

/* Takes over the game. */
static void report_recording(const char *work, gg_game *game) {
    player plain = {.game = game, .generator = 1, .picks = bench_make_picks()};
    player recording = plain;
    bench_check(gg_game_clone(game, NULL, &recording.game));
    bench_check(gg_game_record(recording.game));
    bench_speed speed =
        bench_compare((bench_task){play, &recording}, (bench_task){play, &plain}, 0.5);
    bench_report((bench_row){.work = work, .figure = 100 * speed.ratio, .unit = "%"});
    gg_game_destroy(recording.game);
    gg_game_destroy(game);
}

static size_t record_length(const gg_game *game) {
    size_t length;
    bench_check(gg_game_save_replay(game, NULL, 0, &length));
    return length;
}

static void report_bytes_a_move(void) {
    gg_2048 *game;
    bench_check(gg_2048_create(NULL, 1, NULL, &game, NULL));
    player self = {.game = gg_2048_game(game), .generator = 1, .picks = bench_make_picks()};
    bench_check(gg_game_record(self.game));
    size_t empty = record_length(self.game);
    double moves = 0;
    for (; gg_2048_state(game) == GG_STATE_PLAYING; moves++)
        move_2048(&self, game);
    bench_report((bench_row){.work = "Replay of classic 2048, each move",
                             .figure = (double)(record_length(self.game) - empty) / moves,
                             .unit = " B"});
    gg_2048_destroy(game);
}

int main(void) {
    gg_2048 *twenty48;
    gg_mines *mines;
    gg_match3 *match3;
    gg_mines_rules expert;
    bench_check(gg_mines_rules_init(&expert, sizeof expert, GG_MINES_PRESET_EXPERT));
    bench_check(gg_2048_create(NULL, 1, NULL, &twenty48, NULL));
    bench_check(gg_mines_create(&expert, 1, NULL, &mines, NULL));
    bench_check(gg_match3_create(NULL, 1, NULL, &match3, NULL));
    report_recording("Recording 2048, against the speed of play with events",
                     gg_2048_game(twenty48));
    report_recording("Recording Minesweeper's flags, against the speed of play with events",
                     gg_mines_game(mines));
    report_recording("Recording match-3, against the speed of play with events",
                     gg_match3_game(match3));
    uint64_t generator = 1;
    gg_host host = {.size = sizeof host, .random_below = own_below, .random_user = &generator};
    bench_check(gg_2048_create(NULL, 1, &host, &twenty48, NULL));
    report_recording("Recording 2048 and a caller's generator, against play with events",
                     gg_2048_game(twenty48));
    report_bytes_a_move();
    return EXIT_SUCCESS;
}
