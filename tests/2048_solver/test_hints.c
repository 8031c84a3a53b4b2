/* 2048 hints, through the public API. */
#include "../harness/harness.h"

#include <string.h>

static gg_2048 *from_text(const char *text, uint64_t seed) {
    gg_2048 *game;
    gg_error error;
    require(gg_2048_from_text(text, strlen(text), seed, NULL, &game, &error) == GG_OK, "%s",
            error.message);
    return game;
}

static gg_2048_solver *solver_for(const gg_2048 *game) {
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create_for(game, NULL, &solver, NULL));
    return solver;
}

static int32_t hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth) {
    int32_t direction = -1;
    require_ok(gg_2048_solver_hint(solver, game, depth, &direction));
    require(gg_2048_legal_mask(game) >> direction & 1, "direction %d is blocked", direction);
    return direction;
}

static int play(gg_2048_solver *solver, gg_2048 *game, int32_t depth, int most_moves) {
    int moves = 0;
    for (; moves < most_moves && gg_2048_legal_mask(game); moves++)
        require_ok(gg_2048_move(game, hint(solver, game, depth)));
    return moves;
}

static int play_at_random(gg_2048 *game, dice *source) {
    int moves = 0;
    while (gg_2048_legal_mask(game))
        moves += gg_2048_move(game, roll(source, GG_UP, GG_LEFT)) == GG_OK;
    return moves;
}

static const struct {
    const char *text;
    int32_t least_depth;
    uint32_t good_directions;
} puzzles[] = {
    /* Sliding right leaves no move, whatever spawns; down pairs the 32s. */
    {"512 256 128 64\n16 128 8 32\n64 16 32 8\n32 128 16 .", 1, 1 << GG_DOWN},
    /* The target ends the game, so it is taken at once, though it wrecks the board. */
    {"stop_at_target: yes\ntarget: 64\nboard:\n2 2 32 4\n8 8 32 16\n4 4 2 2\n16 16 8 8", 0,
     1 << GG_UP | 1 << GG_DOWN},
};

START_TEST(finds_the_good_move) {
    gg_2048 *game = from_text(puzzles[_i].text, 1);
    gg_2048_solver *solver = solver_for(game);
    for (int32_t depth = puzzles[_i].least_depth; depth <= 3; depth++)
        require(puzzles[_i].good_directions >> hint(solver, game, depth) & 1, "depth %d", depth);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

static const int64_t ladder_tops[] = {1024, 32768, 65536, (int64_t)1 << 48};

START_TEST(climbs_a_ladder_of_any_height) {
    int64_t top = ladder_tops[_i];
    gg_2048_cell cells[16] = {{.value = top},      {.value = top / 2}, {.value = top / 4},
                              {.value = top / 8},  {.value = 2},       {.value = top / 32},
                              {.value = top / 32}, {.value = top / 16}};
    gg_2048 *game = from_text("preset: classic", 1);
    gg_2048_solver *solver = solver_for(game);
    require_ok(gg_2048_set_board(game, cells, 16));
    require_equal(play(solver, game, 2, 40), 40);
    gg_2048_progress progress;
    require_ok(gg_2048_get_progress(game, &progress, sizeof progress));
    require_equal(progress.largest_tile, 2 * top);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

/* Whether every spawn after that slide ends the game. */
static bool is_fatal(const gg_2048 *game, int32_t direction) {
    gg_2048 *trial;
    require_ok(gg_2048_clone(game, NULL, &trial));
    require_ok(gg_2048_slide(trial, direction));
    bool fatal = true;
    for (int32_t i = 0; i < 16; i++) {
        gg_2048_cell cell;
        require_ok(gg_2048_get_cell(trial, i % 4, i / 4, &cell));
        for (int64_t value = 2; value <= 4 && cell.value == 0; value += 2) {
            require_ok(gg_2048_set_cell(trial, i % 4, i / 4, &(gg_2048_cell){.value = value}));
            fatal = fatal && !gg_2048_legal_mask(trial);
        }
        require_ok(gg_2048_set_cell(trial, i % 4, i / 4, &cell));
    }
    gg_2048_destroy(trial);
    return fatal;
}

static void fill_but_one(gg_2048 *game, dice *source, int32_t highest_power) {
    gg_2048_cell cells[16] = {{0}};
    for (int i = 0; i < 16; i++) {
        int32_t power = roll(source, 1, one_in(source, 3) ? 3 : highest_power);
        cells[i].value = (int64_t)1 << power;
    }
    cells[roll(source, 0, 15)].value = 0;
    require_ok(gg_2048_set_board(game, cells, 16));
}

static const int32_t highest_powers[] = {11, 16, 49};

START_TEST(never_chooses_certain_death) {
    gg_2048 *game = from_text("preset: classic", 1);
    gg_2048_solver *solver = solver_for(game);
    dice source = {.seed = 7};
    int escapes = 0;
    for (int round = 0; round < 2000; round++) {
        fill_but_one(game, &source, highest_powers[_i]);
        uint32_t legal = gg_2048_legal_mask(game);
        uint32_t safe = 0;
        for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
            safe |= (uint32_t)(legal >> direction & 1 && !is_fatal(game, direction)) << direction;
        if (safe && safe != legal) {
            require(safe >> hint(solver, game, 1 + round % 2) & 1, "round %d", round);
            escapes++;
        }
    }
    require(escapes > 50, "only %d boards had a choice", escapes);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

static const char *const variants[] = {
    "width: 3\nheight: 3\nbase: 3\ndouble_percent: 0",
    "width: 2\nheight: 6",
    "width: 5\nheight: 3\ndouble_percent: 100",
    "double_percent: 50\nbase: 255",
    "merge_cap: 64",
    "merge: triples",
    "merge: triples\nwidth: 5\nheight: 4\nbase: 255\nmerge_cap: 7000",
    "merge: fibonacci\nwidth: 3\nheight: 3",
    "merge: fibonacci\nbase: 1\nboard:\n7540113804746346429 . . .\n. . . .\n. . . .",
    ". . . .\n. # . .\n. . . .\n. . . .",
    "# . . . #\n. . . . .\n# . . . #",
    "65536 32768 . .\n. . . .\n. . . .\n. . . .",
    "562949953421312 562949953421312 . .\n. . . .\n. . . .\n. . . .",
};

START_TEST(outlasts_random_play_under_any_rules) {
    gg_2048 *game = from_text(variants[_i], 1);
    gg_2048_solver *solver = solver_for(game);
    dice source = {.seed = 3};
    int hinted = 0;
    int random = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        require_ok(gg_2048_restart(game, seed));
        hinted += play(solver, game, 1, 500);
        require_ok(gg_2048_restart(game, seed));
        random += play_at_random(game, &source);
    }
    require(2 * hinted > 3 * random, "%d moves against %d", hinted, random);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(deeper_is_stronger) {
    gg_2048 *game = from_text("preset: classic", 1);
    gg_2048_solver *solver = solver_for(game);
    int moves[3] = {0};
    for (int32_t depth = 0; depth < 3; depth++) {
        for (uint64_t seed = 0; seed < 6; seed++) {
            require_ok(gg_2048_restart(game, seed));
            moves[depth] += play(solver, game, depth, 4200);
        }
    }
    require(moves[0] < moves[1] && moves[1] < moves[2], "%d %d %d", moves[0], moves[1], moves[2]);
    require(moves[2] > 6 * 3000, "%d moves", moves[2]);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

/* Random play lasts about 40 and 250 moves. */
static const struct {
    const char *text;
    int32_t depth;
    int least_mean_moves;
} merge_rules[] = {{"merge: triples", 1, 145}, {"merge: fibonacci", 0, 4000}};

/* The solver is made for pairs, and follows the game's rule all the same. */
START_TEST(plays_each_merge_rule_well) {
    enum { GAMES = 40 };
    gg_2048 *game = from_text(merge_rules[_i].text, 1);
    gg_2048_solver *solver;
    require_ok(gg_2048_solver_create(NULL, NULL, &solver, NULL));
    int moves = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        require_ok(gg_2048_restart(game, seed));
        moves += play(solver, game, merge_rules[_i].depth, 6000);
    }
    require(moves >= GAMES * merge_rules[_i].least_mean_moves, "%d moves a game", moves / GAMES);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

static const char *const sizes[] = {"preset: classic", "width: 2\nheight: 2\ndouble_percent: 0",
                                    "width: 16\nheight: 16"};

START_TEST(any_depth_ends_within_the_budget) {
    gg_2048 *game = from_text(sizes[_i], 1);
    gg_2048_solver *solver = solver_for(game);
    hint(solver, game, INT32_MAX);
    require_ok(gg_2048_solver_set_budget(solver, 1));
    for (int move = 0; move < 100 && gg_2048_legal_mask(game); move++) {
        int32_t direction = hint(solver, game, INT32_MAX);
        require_equal(direction, hint(solver, game, 0));
        require_ok(gg_2048_move(game, direction));
    }
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}
END_TEST

/* The second solver is made for other rules, and has a small budget that is then restored. */
START_TEST(a_hint_depends_on_the_position_alone) {
    gg_2048 *game = from_text("double_percent: 30", 1);
    gg_2048 *other = from_text("merge_cap: 16\nbase: 1", 2);
    gg_2048_solver *solver = solver_for(game);
    gg_2048_solver *busy = solver_for(other);
    script lines = {0};
    gg_host host = scripted_host(&lines);
    for (int move = 0; move < 150; move++) {
        gg_2048 *twin;
        require_ok(gg_2048_clone(game, &host, &twin));
        require_ok(gg_2048_solver_set_budget(busy, 200));
        hint(busy, other, 3);
        require_ok(gg_2048_solver_set_budget(busy, 0));
        int32_t direction = hint(solver, game, 2);
        require_equal(hint(busy, twin, 2), direction);
        require_equal(gg_2048_hash(twin), gg_2048_hash(game));
        require_ok(gg_2048_move(game, direction));
        gg_2048_destroy(twin);
    }
    require_equal(lines.draws, 0);
    gg_2048_solver_destroy(busy);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(other);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(refuses_what_it_cannot_answer) {
    gg_2048 *game = from_text("preset: classic", 1);
    gg_2048 *small = from_text("2 .\n. .", 1);
    gg_2048 *ended = from_text("2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2", 1);
    gg_2048_solver *solver = solver_for(game);
    int32_t direction = 99;
    require_equal(gg_2048_solver_hint(NULL, game, 1, &direction), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_hint(solver, NULL, 1, &direction), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_hint(solver, game, 1, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_hint(solver, game, -1, &direction), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_hint(solver, small, 1, &direction), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_hint(solver, ended, 1, &direction), GG_REJECTED);
    require_equal(direction, 99);
    require_equal(gg_2048_solver_set_budget(NULL, 1), GG_ERR_ARGUMENT);
    gg_2048_solver_destroy(solver);
    gg_2048_solver_destroy(NULL);

    gg_error error;
    gg_2048_rules rules = {.size = sizeof rules, .width = 17, .height = 4, .base = 2};
    require_equal(gg_2048_solver_create(&rules, NULL, &solver, &error), GG_ERR_ARGUMENT);
    require(!solver && strstr(error.message, "width"), "%s", error.message);
    require_equal(gg_2048_solver_create(NULL, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_solver_create_for(NULL, NULL, &solver, &error), GG_ERR_ARGUMENT);
    require(!solver && strstr(error.message, "game is NULL"), "%s", error.message);
    gg_2048_destroy(ended);
    gg_2048_destroy(small);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(allocates_at_creation_only_and_survives_failure) {
    heap memory;
    gg_2048_solver *solver = NULL;
    for (size_t request = 1; !solver; request++) {
        memory = (heap){.fail_at = request};
        gg_host host = heap_host(&memory);
        gg_status status = gg_2048_solver_create(NULL, &host, &solver, NULL);
        require_equal(status, memory.failures ? GG_ERR_MEMORY : GG_OK);
        require(solver || memory.live_bytes == 0, "request %zu leaks", request);
    }
    size_t requests = memory.requests;
    gg_2048 *game = from_text("preset: classic", 1);
    require_equal(play(solver, game, 2, 50), 50);
    require_equal(memory.requests, requests);
    gg_2048_solver_destroy(solver);
    require_equal(memory.live_bytes, 0);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, finds_the_good_move, 0, COUNT(puzzles));
    tcase_add_loop_test(tests, climbs_a_ladder_of_any_height, 0, COUNT(ladder_tops));
    tcase_add_loop_test(tests, never_chooses_certain_death, 0, COUNT(highest_powers));
    tcase_add_loop_test(tests, outlasts_random_play_under_any_rules, 0, COUNT(variants));
    tcase_add_test(tests, deeper_is_stronger);
    tcase_add_loop_test(tests, plays_each_merge_rule_well, 0, COUNT(merge_rules));
    tcase_add_loop_test(tests, any_depth_ends_within_the_budget, 0, COUNT(sizes));
    tcase_add_test(tests, a_hint_depends_on_the_position_alone);
    tcase_add_test(tests, refuses_what_it_cannot_answer);
    tcase_add_test(tests, allocates_at_creation_only_and_survives_failure);
}
