/* What holds after every call, under random rules on random shaped boards. */
#include "../../src/match3/fast_triple.h"
#include "../support/subject.h"
#include "fixture.h"
#include "validate.h"

#include <string.h>

enum { GAMES = 200, ACTIONS = 80 };

static void play_and_check(void (*check)(gg_match3 *game)) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        dice source = {.seed = seed << 20};
        gg_game *made;
        require_ok(create_plain_match3(&source, NULL, &made));
        gg_match3 *game = gg_game_as_match3(made);
        for (int i = 0; i < ACTIONS; i++) {
            require(subject_match3.act(game, &source) >= GG_OK, "an action failed");
            check(game);
        }
        gg_match3_destroy(game);
    }
}

static void check_legal_swaps(gg_match3 *game) {
    if (gg_match3_state(game) != GG_STATE_PLAYING)
        return;
    gg_match3_rules rules = rules_of(game);
    gg_match3_cell cells[MAX_CELLS];
    gg_match3_pair listed[2 * MAX_CELLS];
    size_t count;
    size_t found = 0;
    require_playable(game);
    require_ok(gg_match3_get_board(game, cells, MAX_CELLS));
    require_ok(gg_match3_legal_swaps(game, listed, COUNT(listed), &count));
    for (int32_t i = 0; i < 2 * rules.width * rules.height; i++) {
        int16_t x = (int16_t)(i / 2 % rules.width);
        int16_t y = (int16_t)(i / 2 / rules.width);
        gg_match3_pair swap = {x, y, (int16_t)(x + 1 - i % 2), (int16_t)(y + i % 2)};
        if (swap.x2 == rules.width || swap.y2 == rules.height)
            continue;
        if (is_legal_swap(cells, rules.width, rules.height, swap))
            require(found < count && memcmp(&listed[found++], &swap, sizeof swap) == 0,
                    "%s lacks a swap at (%d, %d)", letters(game), x, y);
        else
            require_equal(gg_match3_swap(game, x, y, swap.x2, swap.y2), GG_REJECTED);
    }
    require_equal(found, count);
}

static bool can_give(const gg_match3 *game, int32_t x, int32_t y) {
    gg_match3_cell cell;
    return gg_match3_get_cell(game, x, y, &cell) == GG_OK && cell.kind && !cell.lock;
}

static void check_gaps(gg_match3 *game) {
    gg_match3_rules rules = rules_of(game);
    for (int32_t i = 0; swap_count(game) && i < rules.width * rules.height; i++) {
        int32_t x = i % rules.width;
        int32_t y = i / rules.width;
        gg_match3_cell cell = cell_of(game, x, y);
        require(cell.kind != GG_MATCH3_WRAPPED_ARMED || cell.lock, "an armed tile is at rest");
        if (cell.kind || cell.crate || cell.terrain)
            continue;
        int32_t above = y - 1;
        while (above >= 0 && cell_of(game, x, above).terrain == GG_MATCH3_HOLE)
            above--;
        require(above >= 0 && !can_give(game, x, above) && !can_give(game, x - 1, y - 1) &&
                    !can_give(game, x + 1, y - 1),
                "%s rests with a gap at (%d, %d)", letters(game), x, y);
    }
}

static void check_group(const gg_event *events, size_t index) {
    const gg_event *event = &events[index];
    int causes = 0;
    for (size_t i = 0; event->group && i <= index; i++)
        causes += events[i].group == event->group &&
                  (events[i].type == GG_EVENT_MATCH || events[i].type == GG_EVENT_BLAST);
    bool needs_group = event->type == GG_EVENT_MATCH || event->type == GG_EVENT_BLAST ||
                       event->type == GG_EVENT_SCORE || event->type == GG_EVENT_LAYER ||
                       (event->type == GG_EVENT_REMOVE && event->kind != GG_MATCH3_INGREDIENT);
    require(causes == (needs_group || event->group), "an event of type %d has %d causes",
            event->type, causes);
}

static bool is_motion(const gg_event *event) {
    return event->type == GG_EVENT_MOVE || event->type == GG_EVENT_SPAWN;
}

static void check_motion(const gg_event *events, size_t index) {
    const gg_event *event = &events[index];
    for (size_t i = index; i-- > 0 && events[i].beat == event->beat;) {
        const gg_event *other = &events[i];
        if (!is_motion(other))
            continue;
        require(other->tile != event->tile, "a tile moves twice in a beat");
        require(other->x != event->x || other->y != event->y, "two tiles end on one spot");
        require(other->from_x != event->from_x || other->from_y != event->from_y,
                "two tiles start on one spot");
    }
}

static void check_cascade_events(gg_match3 *game) {
    gg_match3 *twin = reloaded(game);
    size_t count;
    gg_match3_settle(twin);
    const gg_event *events = gg_match3_events(twin, &count);
    for (size_t i = 0; i < count; i++) {
        check_group(events, i);
        if (is_motion(&events[i]))
            check_motion(events, i);
    }
    gg_match3_destroy(twin);
}

static void check_steps_against_settle(gg_match3 *game) {
    if (gg_match3_state(game) != GG_STATE_RESOLVING)
        return;
    gg_match3 *settled;
    gg_match3 *stepped = reloaded(game);
    require_ok(gg_match3_clone(game, NULL, &settled));
    require_ok(gg_match3_settle(settled));
    size_t removed = 0;
    for (int steps = 0; gg_match3_step(stepped) == GG_OK; steps++) {
        require(steps < 300, "the cascade does not end");
        removed += count_of(stepped, GG_EVENT_REMOVE);
        gg_match3 *next = reloaded(stepped);
        gg_match3_destroy(stepped);
        stepped = next;
    }
    require(gg_match3_hash(stepped) == gg_match3_hash(settled), "they end elsewhere");
    require_equal(removed, count_of(settled, GG_EVENT_REMOVE));
    gg_match3_destroy(stepped);
    gg_match3_destroy(settled);
}

START_TEST(legal_swaps_are_those_of_the_plain_rule) {
    play_and_check(check_legal_swaps);
}
END_TEST

START_TEST(a_board_at_rest_has_no_gap_that_can_fill) {
    play_and_check(check_gaps);
}
END_TEST

START_TEST(derived_state_follows_from_the_board) {
    play_and_check(validate);
}
END_TEST

START_TEST(groups_have_one_cause_and_tiles_never_overlap) {
    play_and_check(check_cascade_events);
}
END_TEST

START_TEST(steps_with_a_save_between_end_as_settle_does) {
    play_and_check(check_steps_against_settle);
}
END_TEST

static bool would_take_the_fast_step(const gg_match3 *game) {
    gg_match3 *twin;
    require_ok(gg_match3_clone(game, NULL, &twin));
    bool is_taken = ggi_match3_step_lone_triple(twin);
    gg_match3_destroy(twin);
    return is_taken;
}

static void require_same_events(const gg_match3 *one, const gg_match3 *other) {
    size_t counts[2];
    const gg_event *events[] = {gg_match3_events(one, &counts[0]),
                                gg_match3_events(other, &counts[1])};
    require_equal(counts[0], counts[1]);
    require_same_bytes(events[0], events[1], counts[0] * sizeof(gg_event));
}

/* Listing every colour to deal changes no rule, but turns the fast steps and falls off. Only a
 * large board is scanned in part. */
START_TEST(the_fast_paths_play_as_the_plain_ones_on_every_size) {
    enum { PLAIN, FAST, FAST_AND_HEADLESS, WAYS };
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    gg_match3_rules rules = rules_of(level("preset: specials/goal_colors: A 300"));
    dice source = {0};
    int fast_steps = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        rules.width = 3 + (int32_t)seed % 30;
        rules.height = seed < 30 ? 32 : roll(&source, 3, 32);
        rules.colors = roll(&source, 5, 8);
        rules.specials = one_in(&source, 2);
        gg_match3 *games[WAYS];
        dice players[WAYS] = {source, source, source};
        for (int way = 0; way < WAYS; way++) {
            rules.deal_colors = way == PLAIN ? (1 << rules.colors) - 1 : 0;
            require_ok(gg_match3_create(&rules, seed, way == FAST_AND_HEADLESS ? &headless : NULL,
                                        &games[way], NULL));
            require_equal(ggi_match3_takes_fast_paths(games[way]), way != PLAIN);
        }
        for (int i = 0; i < 2 * ACTIONS; i++) {
            gg_status status = subject_match3.act(games[PLAIN], &players[PLAIN]);
            for (int way = FAST; way < WAYS; way++) {
                require_equal(subject_match3.act(games[way], &players[way]), status);
                require(gg_match3_hash(games[way]) == gg_match3_hash(games[PLAIN]), "they part");
                validate(games[way]);
            }
            require_same_events(games[PLAIN], games[FAST]);
            fast_steps += would_take_the_fast_step(games[FAST_AND_HEADLESS]);
        }
        for (int way = 0; way < WAYS; way++)
            gg_match3_destroy(games[way]);
    }
    require(fast_steps > 100, "only %d steps were fast ones", fast_steps);
}
END_TEST

START_TEST(a_large_board_is_scanned_rightly_for_squares_taps_and_heavy_tiles) {
    dice source = {0};
    gg_match3 *game = level("width: 23/height: 32/colors: 7/specials: tap/squares: yes/"
                            "piece anvil: tile heavy/piece egg: tile swapped/"
                            "piece hen: tile colored broken=leave:anvil\\egg");
    for (int move = 0; move < 300; move++) {
        gg_match3_cell hen = {.color = (uint8_t)roll(&source, 1, 7), .piece = 7};
        int32_t x = roll(&source, 0, 22);
        swap_at_random(game, &source);
        require_ok(gg_match3_set_cell(game, x, roll(&source, 0, 31), &hen));
        while (gg_match3_step(game) == GG_OK)
            validate(game);
    }
    require(strchr(names(game, GG_MATCH3_SLOT_TILE), 'a'), "no anvil was left");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, legal_swaps_are_those_of_the_plain_rule);
    tcase_add_test(tests, a_board_at_rest_has_no_gap_that_can_fill);
    tcase_add_test(tests, derived_state_follows_from_the_board);
    tcase_add_test(tests, groups_have_one_cause_and_tiles_never_overlap);
    tcase_add_test(tests, steps_with_a_save_between_end_as_settle_does);
    tcase_add_test(tests, the_fast_paths_play_as_the_plain_ones_on_every_size);
    tcase_add_test(tests, a_large_board_is_scanned_rightly_for_squares_taps_and_heavy_tiles);
}
