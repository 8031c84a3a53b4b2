/* Single actions, legal actions and draws. */
#include "../harness/harness.h"
#include "../support/saves.h"

static const gg_host undoing = {sizeof(gg_host), .undo_limit = 9};

static gg_game *classic_game(int index, const gg_host *host) {
    static const char *const texts[] = {"preset: classic", "preset: beginner", "preset: classic"};
    gg_game *game;
    require_ok(game_from_text(subjects[index], texts[index], SIZE_MAX, 7, host, &game, NULL));
    return game;
}

static gg_action first_legal(const gg_game *game) {
    gg_action legal[256];
    size_t count;
    require_ok(gg_game_legal_actions(game, legal, 256, &count));
    require(count > 0, "nothing is legal");
    return legal[0];
}

static void require_refused_whole(gg_game *game, gg_action action, gg_status status) {
    static snapshot before;
    size_t events;
    take_snapshot(game, &before);
    const gg_action list[] = {first_legal(game), action};
    require_equal(gg_game_apply(game, list, 2), status);
    gg_game_events(game, &events);
    require(saves_as(game, &before) && events == 0, "type %u changed the game", action.type);
}

START_TEST(a_type_that_the_game_lacks_is_an_argument_error) {
    static const uint32_t own[SUBJECT_COUNT][12] = {
        {GG_ACTION_MOVE, GG_ACTION_SLIDE, GG_ACTION_SET_CELL},
        {GG_ACTION_REVEAL, GG_ACTION_FLAG, GG_ACTION_CHORD, GG_ACTION_FLAG_CHORD},
        {GG_ACTION_SWAP, GG_ACTION_STEP, GG_ACTION_SETTLE, GG_ACTION_HIT, GG_ACTION_SHUFFLE,
         GG_ACTION_EXTEND, GG_ACTION_SET_CELL, GG_ACTION_EXCHANGE, GG_ACTION_SPEND, GG_ACTION_END}};
    uint64_t taken = 1 << GG_ACTION_TICK | 1 << GG_ACTION_UNDO | 1 << GG_ACTION_REDO |
                     1 << GG_ACTION_RESEED | 1 << GG_ACTION_DRAW;
    for (const uint32_t *type = own[_i]; *type; type++)
        taken |= UINT64_C(1) << *type;
    for (uint32_t type = 0; type < 70; type++) {
        gg_game *game = classic_game(_i, NULL);
        gg_action action = {.type = type};
        action.value = type == GG_ACTION_DRAW || type == GG_ACTION_END ? GG_STATE_WON : 0;
        bool is_taken = gg_game_apply(game, &action, 1) != GG_ERR_ARGUMENT;
        require(is_taken == (type < 64 && taken >> type & 1), "type %u", type);
        gg_game_destroy(game);
    }
}
END_TEST

START_TEST(a_malformed_action_spoils_its_list) {
    const gg_action malformed[] = {{.type = UINT32_MAX},
                                   {GG_ACTION_DRAW, .value = 0},
                                   {GG_ACTION_DRAW, .value = INT64_C(1) << 32},
                                   {GG_ACTION_DRAW, .value = 2, .reserved = 1},
                                   {GG_ACTION_DRAW, .value = 2, .x = 1},
                                   {GG_ACTION_DRAW, .value = 2, .y2 = 1},
                                   {GG_ACTION_DRAW, .value = 2, .value2 = 1},
                                   {GG_ACTION_DRAW, .value = 2, .cell[15] = 1},
                                   {GG_ACTION_MOVE, .value = INT64_C(1) << 32},
                                   {GG_ACTION_HIT, .x = -1},
                                   {GG_ACTION_FLAG, .y = 9},
                                   {GG_ACTION_EXTEND, .value2 = -1},
                                   {GG_ACTION_TICK, .value = -1}};
    const uint32_t loners[] = {GG_ACTION_UNDO, GG_ACTION_REDO, GG_ACTION_TICK, GG_ACTION_RESEED};
    gg_game *game = classic_game(_i, &undoing);
    for (int i = 0; i < COUNT(malformed); i++) {
        require_equal(gg_game_apply(game, &malformed[i], 1), GG_ERR_ARGUMENT);
        require_refused_whole(game, malformed[i], GG_ERR_ARGUMENT);
    }
    for (int i = 0; i < COUNT(loners); i++)
        require_refused_whole(game, (gg_action){.type = loners[i]}, GG_ERR_ARGUMENT);
    require_ok(gg_game_apply(game, NULL, 0));
    require_equal(gg_game_apply(game, NULL, 1), GG_ERR_ARGUMENT);
    require_equal(gg_game_apply(NULL, malformed, 1), GG_ERR_ARGUMENT);
    gg_game_destroy(game);
}
END_TEST

static bool is_accepted(const gg_game *game, gg_action action) {
    gg_game *clone;
    require_ok(gg_game_clone(game, NULL, &clone));
    gg_status status = gg_game_apply(clone, &action, 1);
    gg_game_destroy(clone);
    return status == GG_OK;
}

/* Tries every plain action of every game, in the order that they are listed. */
static size_t find_accepted(const gg_game *game, gg_action *found) {
    size_t count = 0;
    for (int64_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        found[count] = (gg_action){GG_ACTION_MOVE, .value = direction};
        count += is_accepted(game, found[count]);
    }
    for (int16_t y = 0; y < (int16_t)gg_game_height(game); y++) {
        for (int16_t x = 0; x < (int16_t)gg_game_width(game); x++) {
            const gg_action tries[] = {
                {GG_ACTION_REVEAL, .x = x, .y = y},
                {GG_ACTION_SWAP, .x = x, .y = y, .x2 = (int16_t)(x + 1), .y2 = y},
                {GG_ACTION_SWAP, .x = x, .y = y, .x2 = x, .y2 = (int16_t)(y + 1)}};
            for (int i = 0; i < COUNT(tries); i++)
                if (is_accepted(game, tries[i]))
                    found[count++] = tries[i];
        }
    }
    found[count] = (gg_action){.type = GG_ACTION_STEP};
    return count + is_accepted(game, found[count]);
}

START_TEST(the_legal_actions_are_those_that_are_accepted) {
    gg_action legal[256];
    gg_action accepted[256];
    gg_game *game = classic_game(_i, NULL);
    dice source = {.seed = 1};
    for (int turn = 0; turn < 150; turn++) {
        size_t count;
        size_t needed;
        require_ok(gg_game_legal_actions(game, NULL, 0, &count));
        require_equal(count, find_accepted(game, accepted));
        require_ok(gg_game_legal_actions(game, legal, count, &needed));
        require_same_bytes(legal, accepted, count * sizeof *legal);
        if (count == 0)
            break;
        require_equal(gg_game_legal_actions(game, legal, count - 1, &needed), GG_ERR_BUFFER);
        require_equal(needed, count);
        require(subjects[_i]->act(game, &source) >= GG_OK, "an action failed");
    }
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_draw_joins_the_last_undo_step) {
    static snapshot start;
    gg_game *game = classic_game(_i, &undoing);
    gg_action move = first_legal(game);
    uint32_t numbers[3];
    take_snapshot(game, &start);
    for (int i = 0; i < 2; i++) {
        require_ok(gg_game_apply(game, &move, 1));
        require_ok(gg_game_draw(game, UINT32_MAX, &numbers[i]));
        require_equal(gg_game_undo_count(game), 1);
        require_ok(gg_game_undo(game));
        require(saves_as(game, &start), "the draw was not undone");
    }
    require_ok(gg_game_redo(game));
    require_ok(gg_game_draw(game, UINT32_MAX, &numbers[2]));
    require(numbers[0] == numbers[1] && numbers[1] != numbers[2], "redo did not keep the draw");
    require_equal(gg_game_draw(game, 0, numbers), GG_ERR_ARGUMENT);
    require_equal(gg_game_draw(game, 2, NULL), GG_ERR_ARGUMENT);
    gg_game_destroy(game);
}
END_TEST

START_TEST(draws_are_uniform) {
    long counts[7] = {0};
    gg_game *game = classic_game(0, NULL);
    for (int i = 0; i < 7000; i++) {
        uint32_t number;
        require_ok(gg_game_draw(game, 7, &number));
        counts[number]++;
    }
    require_uniform(counts, 7);
    gg_game_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_type_that_the_game_lacks_is_an_argument_error, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_malformed_action_spoils_its_list, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, the_legal_actions_are_those_that_are_accepted, 0, SUBJECT_COUNT);
    tcase_add_loop_test(tests, a_draw_joins_the_last_undo_step, 0, SUBJECT_COUNT);
    tcase_add_test(tests, draws_are_uniform);
}
