/* Several actions as one, in every game. */
#include "../harness/harness.h"
#include "../support/calls.h"
#include "../support/saves.h"

enum { GAMES = 150, TURNS = 25 };

static gg_game *random_game(const subject *api, uint64_t seed, const gg_host *host) {
    gg_game *game;
    require_ok(api->create(&(dice){.seed = seed << 32}, host, &game));
    return game;
}

/* Plays the list a call at a time. A refused hit is left for the caller to judge. */
/* A list lets a hit follow its other actions in some positions that refuse a lone one. */
static gg_status apply_hit_as_in_a_list(gg_game *game, gg_action hit) {
    gg_status status = gg_game_apply(game, &hit, 1);
    if (status != GG_REJECTED || gg_game_state(game) != GG_STATE_RESOLVING)
        return status;
    gg_game *trial;
    const gg_action list[] = {{.type = GG_ACTION_EXTEND}, hit};
    require_ok(gg_game_clone(game, NULL, &trial));
    bool strikes =
        gg_game_apply(trial, list, 2) == GG_OK && gg_game_hash(trial) != gg_game_hash(game);
    gg_game_destroy(trial);
    return strikes ? gg_game_apply(game, list, 2) : status;
}

static gg_status apply_singly(gg_game *game, const gg_action *list, size_t count, bool *missed) {
    for (size_t i = 0; i < count; i++) {
        gg_status status = list[i].type == GG_ACTION_HIT ? apply_hit_as_in_a_list(game, list[i])
                                                         : gg_game_apply(game, &list[i], 1);
        if (status == GG_REJECTED && list[i].type == GG_ACTION_HIT)
            *missed = true;
        else if (status != GG_OK)
            return status;
    }
    return GG_OK;
}

static void require_whole_or_nothing(gg_game *game, const gg_action *list, size_t count,
                                     int *accepted) {
    static snapshot before;
    static snapshot after;
    gg_game *twin;
    bool missed = false;
    take_snapshot(game, &before);
    require_ok(gg_game_clone(game, NULL, &twin));
    gg_status singly = apply_singly(twin, list, count, &missed);
    uint32_t steps = gg_game_undo_count(game);
    uint32_t redos = gg_game_redo_count(game);
    gg_status status = gg_game_apply(game, list, count);
    require(status == singly || (missed && status == GG_REJECTED), "%d, not %d", status, singly);
    take_snapshot(twin, &after);
    require(saves_as(game, status == GG_OK ? &after : &before), "the list was half done");
    require_equal(gg_game_undo_count(game), steps + (status == GG_OK && gg_game_undo_count(twin)));
    require_equal(gg_game_redo_count(game), status == GG_OK ? 0 : redos);
    size_t events;
    gg_game_events(game, &events);
    require(status == GG_OK || events == 0, "a refused list has events");
    *accepted += status == GG_OK;
    gg_game_destroy(twin);
}

START_TEST(a_list_is_its_actions_in_order_or_none_of_them) {
    int accepted = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_host host = {sizeof host, seed % 2 ? GG_HOST_HEADLESS : 0,
                        .undo_limit = seed % 4 < 2 ? 0 : 1000};
        gg_game *game = random_game(subjects[_i], seed, &host);
        dice source = {.seed = seed};
        for (int turn = 0; turn < TURNS; turn++) {
            gg_action list[LONGEST_PICKED_LIST];
            require_whole_or_nothing(game, list, pick_list(game, &source, list), &accepted);
            if (one_in(&source, 3))
                gg_game_undo(game);
        }
        gg_game_destroy(game);
    }
    require(accepted > GAMES && accepted < GAMES * (TURNS - 1), "%d were accepted", accepted);
}
END_TEST

START_TEST(a_view_follows_lists_and_their_undo_and_redo) {
    static picture view;
    gg_host host = {sizeof host, .undo_limit = 5};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_game *game = random_game(subjects[_i], seed, &host);
        dice source = {.seed = seed};
        for (int turn = 0; turn < 4 * TURNS; turn++) {
            const char *fault = follow_events(game, &view);
            require(!fault, "game %d, turn %d: %s", (int)seed, turn, fault);
            make_any_move(game, &source);
        }
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(one_undo_takes_a_list_back_and_one_redo_makes_it_again) {
    static snapshot before;
    static snapshot after;
    gg_host host = {sizeof host, .undo_limit = 1000};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        gg_game *game = random_game(subjects[_i], seed, &host);
        dice source = {.seed = seed};
        for (int turn = 0; turn < TURNS; turn++) {
            gg_action list[LONGEST_PICKED_LIST];
            uint32_t steps = gg_game_undo_count(game);
            take_snapshot(game, &before);
            gg_game_apply(game, list, pick_list(game, &source, list));
            if (gg_game_undo_count(game) == steps)
                continue;
            take_snapshot(game, &after);
            require_ok(gg_game_undo(game));
            require(saves_as(game, &before), "game %d is not as before", (int)seed);
            require_ok(gg_game_redo(game));
            require(saves_as(game, &after), "game %d is not as after", (int)seed);
        }
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(a_list_that_runs_out_of_memory_changes_nothing) {
    static snapshot before;
    size_t failures = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        heap memory = {0};
        gg_host host = heap_host(&memory);
        host.flags = seed % 2 ? GG_HOST_HEADLESS : 0;
        host.undo_limit = seed % 3 ? 0 : 4;
        gg_game *game = random_game(subjects[_i], seed, &host);
        gg_action list[LONGEST_PICKED_LIST];
        size_t count = pick_list(game, &(dice){.seed = seed}, list);
        take_snapshot(game, &before);
        for (size_t ahead = 1;; ahead += ahead < 3) {
            memory.fail_at = memory.requests + (ahead + seed) % 3 + 1;
            if (gg_game_apply(game, list, count) != GG_ERR_MEMORY)
                break;
            require(saves_as(game, &before) && !gg_game_undo_count(game), "it was half done");
            if (memory.failures > 20)
                break;
        }
        failures += memory.failures;
        gg_game_destroy(game);
        require_equal(memory.live_bytes, 0);
    }
    require(failures > GAMES / 3, "only %zu requests failed", failures);
}
END_TEST

START_TEST(undoing_a_list_shows_each_cell_of_minesweeper_once) {
    gg_mines *mines;
    const char *text = "*..\n...\n";
    gg_host host = {sizeof host, .undo_limit = 1};
    require_ok(gg_mines_from_text(text, strlen(text), 0, &host, &mines, NULL));
    const gg_action list[] = {{.type = GG_ACTION_FLAG, .x = 1},
                              {.type = GG_ACTION_FLAG, .x = 1},
                              {.type = GG_ACTION_REVEAL, .x = 1}};
    require_ok(gg_game_apply(gg_mines_game(mines), list, 3));
    size_t count;
    require_ok(gg_mines_undo(mines));
    require_equal(gg_mines_events(mines, &count)->type, GG_EVENT_MARK);
    require_equal(count, 1);
    require_ok(gg_mines_redo(mines));
    require_equal(gg_mines_events(mines, &count)->type, GG_EVENT_REVEAL);
    require_equal(count, 1);
    gg_mines_destroy(mines);
}
END_TEST

START_TEST(a_list_that_is_too_long_or_too_costly_is_refused) {
    static gg_action list[GG_GAME_MAX_ACTIONS + 1];
    for (int i = 0; i < COUNT(list); i++)
        list[i] = (gg_action){.type = GG_ACTION_EXTEND};
    gg_match3_rules rules;
    gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_CLASSIC);
    for (int32_t side = 8; side <= 32; side += 24) {
        gg_match3 *game;
        rules.width = rules.height = side;
        require_ok(gg_match3_create(&rules, 1, NULL, &game, NULL));
        require_equal(gg_game_apply(gg_match3_game(game), list, COUNT(list)), GG_ERR_LIMIT);
        require_equal(gg_game_apply(gg_match3_game(game), list, GG_GAME_MAX_ACTIONS),
                      side == 8 ? GG_OK : GG_ERR_LIMIT);
        require_ok(gg_game_apply(gg_match3_game(game), list, (size_t)(side * side)));
        gg_match3_destroy(game);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_list_is_its_actions_in_order_or_none_of_them, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_view_follows_lists_and_their_undo_and_redo, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, one_undo_takes_a_list_back_and_one_redo_makes_it_again, 0,
                        SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_list_that_runs_out_of_memory_changes_nothing, 0, SUBJECT_COUNT);
    tcase_add_test(tests, undoing_a_list_shows_each_cell_of_minesweeper_once);
    tcase_add_test(tests, a_list_that_is_too_long_or_too_costly_is_refused);
}
