/* Whole games in which the mines move before each guess, and their replays. */
#include "../mines/boards.h"

enum { WIDTH = 16, CELLS = WIDTH * WIDTH, MOST_STEPS = 4 * CELLS };

typedef struct table {
    gg_mines *game;
    gg_mines_solver *solver;
    size_t steps;
    uint32_t types[MOST_STEPS];
    uint64_t hashes[MOST_STEPS + 1]; /* after so many steps */
} table;

static void note_step(table *self, gg_status status, uint32_t type) {
    require_ok(status);
    self->types[self->steps++] = type;
    self->hashes[self->steps] = gg_mines_hash(self->game);
}

/* Guesses are mines while a life is left, and safe from then on. */
static void decide_luck(table *self, const gg_mines_cell *view, const gg_mines_advice *guess) {
    uint8_t is_mine[CELLS];
    int32_t wish = gg_mines_lives_left(self->game) ? GG_MINES_WISH_MINE : GG_MINES_WISH_SAFE;
    require_ok(gg_mines_solver_sample(self->solver, view, CELLS, guess->x, guess->y, wish,
                                      self->steps, is_mine));
    note_step(self, gg_mines_move_mines(self->game, is_mine, CELLS), GG_ACTION_MOVE_MINES);
}

static void follow_advice(table *self) {
    gg_mines_cell view[CELLS];
    gg_mines_advice advice;
    uint32_t proof[CELLS];
    size_t length;
    require_ok(gg_mines_get_board(self->game, view, CELLS));
    require_ok(gg_mines_solver_advise(self->solver, view, CELLS, 0, 0, &advice, sizeof advice));
    require_ok(gg_mines_solver_proof(self->solver, proof, CELLS, &length));
    if (advice.reason == GG_MINES_REASON_GUESS)
        decide_luck(self, view, &advice);
    if (advice.action == GG_MINES_ADVICE_OPEN)
        note_step(self, gg_mines_reveal(self->game, advice.x, advice.y), GG_ACTION_REVEAL);
    else if (advice.reason == GG_MINES_REASON_ONE_NUMBER)
        note_step(
            self,
            gg_mines_flag_chord(self->game, (int32_t)proof[0] % WIDTH, (int32_t)proof[0] / WIDTH),
            GG_ACTION_FLAG_CHORD);
    else
        note_step(self, gg_mines_flag(self->game, advice.x, advice.y), GG_ACTION_FLAG);
}

static void play_fairly(table *self, int32_t topology) {
    gg_mines_rules rules = rules_of(WIDTH, WIDTH, 60, topology, GG_MINES_FIRST_ANY);
    rules.extra_lives = 2;
    *self = (table){.game = game_under(rules, 1, NULL)};
    self->hashes[0] = gg_mines_hash(self->game);
    require_ok(gg_mines_solver_create_for(self->game, NULL, &self->solver, NULL));
    require_ok(gg_game_record(gg_mines_game(self->game)));
    while (gg_mines_state(self->game) == GG_STATE_PLAYING)
        follow_advice(self);
    gg_mines_solver_destroy(self->solver);
    require_equal(gg_mines_state(self->game), GG_STATE_WON);
    require_equal(gg_mines_lives_left(self->game), 0);
}

static gg_replay *replay_of(const gg_mines *game) {
    static uint8_t file[1 << 16];
    size_t length;
    gg_replay *replay;
    require_ok(gg_game_save_replay(gg_mines_game(game), file, sizeof file, &length));
    require_ok(gg_replay_open(file, length, NULL, &replay, NULL));
    return replay;
}

START_TEST(a_replay_passes_through_every_layout) {
    static table played;
    play_fairly(&played, _i);
    gg_replay *replay = replay_of(played.game);
    require_equal(gg_replay_length(replay), played.steps);
    for (size_t step = played.steps + 1; step-- > 0;) {
        require_ok(gg_replay_seek(replay, step));
        require(gg_game_hash(gg_replay_game(replay)) == played.hashes[step], "step %zu differs",
                step);
    }
    gg_replay_destroy(replay);
    gg_mines_destroy(played.game);
}
END_TEST

START_TEST(a_replay_shows_only_that_the_mines_moved) {
    static table played;
    play_fairly(&played, GG_MINES_SQUARE);
    gg_replay *replay = replay_of(played.game);
    int flag_chords = 0;
    for (size_t step = 0; step < played.steps; step++) {
        gg_action action;
        size_t count;
        require_ok(gg_replay_get_actions(replay, step, &action, 1, &count));
        require_equal(action.type, played.types[step]);
        flag_chords += action.type == GG_ACTION_FLAG_CHORD;
        if (action.type != GG_ACTION_MOVE_MINES)
            continue;
        require_same_bytes(&action, &(gg_action){.type = GG_ACTION_MOVE_MINES}, sizeof action);
        require_equal(gg_game_apply(gg_mines_game(played.game), &action, 1), GG_ERR_ARGUMENT);
    }
    ck_assert_int_gt(flag_chords, 10);
    gg_replay_destroy(replay);
    gg_mines_destroy(played.game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_replay_passes_through_every_layout, 0, GG_MINES_HEX + 1);
    tcase_add_test(tests, a_replay_shows_only_that_the_mines_moved);
}
