/* Making and training a network. */
#include "networks.h"

enum { MIB = 1 << 20 };

static gg_2048_training train(gg_2048_network *network, uint64_t moves) {
    gg_2048_training report;
    require_ok(gg_2048_network_train(network, moves, &report, sizeof report));
    return report;
}

static const char *const learnable[] = {"preset: classic", "merge: triples\nbase: 3",
                                        "double_percent: 100\nstart_tiles: 0", "merge_cap: 256"};

START_TEST(scores_rise) {
    gg_2048_network *network = trained_network(learnable[_i], 1, 0);
    gg_2048_training first = train(network, 5000);
    train(network, 300000);
    gg_2048_training last = train(network, 50000);
    require(first.games > 0 && last.mean_score > 1.5 * first.mean_score, "from %f to %f",
            first.mean_score, last.mean_score);
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(reports_on_the_call_and_counts_every_move) {
    gg_2048_network *network = trained_network("preset: classic", 1, 0);
    require_equal(train(network, 0).moves, 0);
    train(network, 10000);
    gg_2048_training report = train(network, 10000);
    require(report.moves >= 20000 && report.moves < 21000, "%d moves", (int)report.moves);
    require(report.games > 5 && report.games < 100, "%d games", (int)report.games);
    require(report.largest_tile >= 256 && report.largest_tile <= 2048, "an unlikely largest tile");
    gg_2048_training idle = train(network, 0);
    require_equal(idle.moves, report.moves);
    require(!idle.games && idle.mean_score == 0 && !idle.largest_tile, "no game was played");
    gg_2048_network_destroy(network);
}
END_TEST

/* Under this cap only spawns merge, so a game ends with 6s and lone 3s, and each 6 scored 6. If
 * every spawn is a 6, nothing ever scores. */
START_TEST(scores_are_the_games_own) {
    gg_2048_network *network = trained_network("base: 3\nmerge_cap: 6\ndouble_percent: 0", 1, 0);
    gg_2048_training report = train(network, 1);
    require_equal(report.games, 1);
    require_equal(report.largest_tile, 6);
    int64_t spawns = 2 + (int64_t)report.moves;
    require_equal(report.mean_score, 6 * (spawns - 16));
    gg_2048_network_destroy(network);

    network = trained_network("base: 3\nmerge_cap: 6\ndouble_percent: 100", 1, 0);
    require(train(network, 1000).mean_score == 0, "spawns scored");
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(depends_on_the_seed_and_the_sum_of_moves_alone) {
    gg_2048_network *at_once = trained_network("preset: classic", 7, 30000);
    gg_2048_network *other_seed = trained_network("preset: classic", 8, 30000);
    gg_2048_network *in_parts = trained_network("preset: classic", 7, 0);
    for (int part = 0; part < 3; part++) {
        in_parts = reload_network(in_parts);
        for (int call = 0; call < 1000; call++)
            train(in_parts, 10);
    }
    require(are_same_network(at_once, in_parts), "calls or saves changed the result");
    require(!are_same_network(at_once, other_seed), "the seed changed nothing");
    gg_2048_network_destroy(in_parts);
    gg_2048_network_destroy(other_seed);
    gg_2048_network_destroy(at_once);
}
END_TEST

static const struct {
    gg_2048_rules rules;
    const char *cause;
} unlearnable[] = {
    {{.width = 5, .height = 4, .base = 2}, "the board is 5 by 4"},
    {{.width = 4, .height = 3, .base = 2}, "the board is 4 by 3"},
    {{.width = 4, .height = 4, .base = 2, .merge = GG_2048_MERGE_FIBONACCI}, "fibonacci"},
    {{.width = 4, .height = 4, .base = 0}, "base"},
};

START_TEST(refuses_rules_that_it_cannot_serve) {
    gg_2048_rules rules = unlearnable[_i].rules;
    rules.size = sizeof rules;
    gg_error error;
    gg_2048_network *network = (gg_2048_network *)&error;
    require_equal(gg_2048_network_create(&rules, 1, NULL, &network, &error), GG_ERR_ARGUMENT);
    require(!network && strstr(error.message, unlearnable[_i].cause), "%s", error.message);
}
END_TEST

START_TEST(a_report_is_cut_or_padded_to_the_callers_size) {
    gg_2048_network *network = trained_network("preset: classic", 1, 0);
    gg_2048_training room[2] = {{.largest_tile = -1}, {.moves = 1}};
    require_ok(gg_2048_network_train(network, 1, room, offsetof(gg_2048_training, largest_tile)));
    require(room[0].games == 1 && room[0].largest_tile == -1, "a short report is overrun");
    require_ok(gg_2048_network_train(network, 0, room, sizeof room));
    require(room[0].size == sizeof room && room[1].moves == 0, "a long report is not zeroed");
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(refuses_bad_arguments) {
    gg_2048_network *network = trained_network("preset: classic", 1, 0);
    gg_2048_training report;
    require_equal(gg_2048_network_create(NULL, 1, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_2048_network_train(NULL, 1, NULL, 0), GG_ERR_ARGUMENT);
    require_equal(gg_2048_network_train(network, 1, &report, 3), GG_ERR_ARGUMENT);
    require_equal(train(network, 0).moves, 0);
    require_equal(gg_2048_network_trim(NULL), GG_ERR_ARGUMENT);
    gg_2048_network_destroy(network);
    gg_2048_network_destroy(NULL);
}
END_TEST

START_TEST(takes_the_memory_that_it_states_and_survives_failure) {
    heap memory = {.fail_at = 1};
    gg_host host = heap_host(&memory);
    gg_2048_network *network;
    require_equal(gg_2048_network_create(NULL, 1, &host, &network, NULL), GG_ERR_MEMORY);
    require_ok(gg_2048_network_create(NULL, 1, &host, &network, NULL));
    size_t in_play = memory.live_bytes;
    require(in_play < 8 * MIB + MIB / 4, "%zu bytes", in_play);

    memory.fail_at = memory.requests + 1;
    require_equal(gg_2048_network_train(network, 500, NULL, 0), GG_ERR_MEMORY);
    train(network, 1000);
    gg_2048_network *undisturbed = trained_network("preset: classic", 1, 1000);
    require(are_same_network(network, undisturbed), "the failure left a trace");
    require(memory.peak_bytes - in_play <= 16 * MIB + MIB / 4, "%zu bytes", memory.peak_bytes);

    require_ok(gg_2048_network_trim(network));
    require_equal(memory.live_bytes, in_play);
    require(train(network, 1000).moves >= 2000, "a trimmed network does not train");
    gg_2048_network_destroy(undisturbed);
    gg_2048_network_destroy(network);
    require_equal(memory.live_bytes, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, scores_rise, 0, COUNT(learnable));
    tcase_add_test(tests, reports_on_the_call_and_counts_every_move);
    tcase_add_test(tests, scores_are_the_games_own);
    tcase_add_test(tests, depends_on_the_seed_and_the_sum_of_moves_alone);
    tcase_add_loop_test(tests, refuses_rules_that_it_cannot_serve, 0, COUNT(unlearnable));
    tcase_add_test(tests, a_report_is_cut_or_padded_to_the_callers_size);
    tcase_add_test(tests, refuses_bad_arguments);
    tcase_add_test(tests, takes_the_memory_that_it_states_and_survives_failure);
}
