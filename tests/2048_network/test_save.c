/* A network's file. */
#include "../../src/2048_network/network.h"
#include "../support/saves.h"
#include "networks.h"

#include <stdlib.h>

/* Where the fields of the example are. */
enum {
    BASE = 16,
    MERGE = 24,
    GENERATOR = 36,
    PLAYED = 60,
    RETRY = 68,
    TRAINING = 76,
    WEIGHTS = 77
};

/* Written from docs/save-formats.md, with the checksum of Python's zlib. */
static const uint8_t example[] = {
    /* the header */
    'G', 'G', 'N', 'W', '2', '0', '4', '8', 1, 0, 0, 0, 96, 0, 0, 0,
    /* the rules */
    3, 0, 0, 0, 20, 0, 0, 0, 1, 0, 0, 0, 217, 2, 0, 0, 0, 0, 0, 0,
    /* the generator */
    1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0,
    /* moves asked and played */
    232, 3, 0, 0, 0, 0, 0, 0, 242, 3, 0, 0, 0, 0, 0, 0,
    /* the board to go on from; in training */
    33, 3, 0, 0, 0, 0, 0, 0, 1,
    /* weight 1 */
    1, 52, 18, 5, 0, 6, 0,
    /* weight 260 */
    255, 3, 254, 255, 0, 0, 0, 1,
    /* the checksum */
    218, 75, 228, 240};

static gg_status load(const uint8_t *bytes, size_t length, gg_error *error) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_2048_network *network;
    gg_status status = gg_2048_network_load(bytes, length, &host, &network, error);
    require_equal(network != NULL, status == GG_OK);
    require_equal(error->status, status);
    gg_2048_network_destroy(network);
    require_equal(memory.live_bytes, 0);
    return status;
}

static void require_refused(const uint8_t *bytes, size_t length, gg_status status,
                            const char *cause) {
    gg_error error;
    require_equal(load(bytes, length, &error), status);
    require(strstr(error.message, cause), "'%s' is not in '%s'", cause, error.message);
}

START_TEST(reads_and_writes_the_documented_bytes) {
    gg_2048_network *network;
    require_ok(gg_2048_network_load(example, sizeof example, NULL, &network, NULL));
    require_equal(network->rules.base, 3);
    require_equal(network->rules.double_percent, 20);
    require_equal(network->rules.merge, GG_2048_MERGE_TRIPLES);
    require_equal(network->rules.merge_cap, 729);
    require_equal(network->weights[1], 0x1234);
    require_equal(network->weights[260], -2);
    require_equal(network->trainer->errors[260].sums[1], 0x0100);

    /* A 3 alone in a corner is the first cell of the first tuple in two reflections. */
    uint64_t slid[4];
    int64_t values[4];
    ggi_2048_network_try_moves(network, 0x10, slid, values);
    require_equal(values[GG_LEFT], 2 * 0x1234);

    network_file file = save_network(network);
    require_equal(file.length, sizeof example);
    require_same_bytes(file.bytes, example, sizeof example);
    free(file.bytes);
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(trimming_shortens_the_file_and_keeps_the_weights) {
    gg_2048_network *whole = trained_network("preset: classic", 1, 50000);
    gg_2048_network *trimmed = trained_network("preset: classic", 1, 50000);
    require_ok(gg_2048_network_trim(trimmed));
    trimmed = reload_network(trimmed);
    require(!trimmed->trainer, "a trimmed file brought a trainer");
    require_same_bytes(trimmed->weights, whole->weights, sizeof whole->weights);
    size_t whole_length, trimmed_length;
    require_ok(gg_2048_network_save(whole, NULL, 0, &whole_length));
    require_ok(gg_2048_network_save(trimmed, NULL, 0, &trimmed_length));
    require(2 * trimmed_length < whole_length, "%zu of %zu bytes", trimmed_length, whole_length);
    gg_2048_network_destroy(trimmed);
    gg_2048_network_destroy(whole);
}
END_TEST

START_TEST(the_longest_file_loads_and_trains) {
    gg_2048_network *network = trained_network("preset: classic", 1, 1);
    for (size_t index = 0; index < GGI_2048_WEIGHTS; index++) {
        network->weights[index] = _i ? INT16_MAX : INT16_MIN;
        network->trainer->errors[index] = (ggi_2048_errors){{UINT16_MAX, 0}};
    }
    size_t length;
    require_ok(gg_2048_network_save(network, NULL, 0, &length));
    require(length < 29 << 20, "%zu bytes", length);
    network = reload_network(network);
    require_equal(network->weights[GGI_2048_WEIGHTS - 1], _i ? INT16_MAX : INT16_MIN);
    require_ok(gg_2048_network_train(network, 2000, NULL, 0));
    gg_2048_network_destroy(network);
}
END_TEST

START_TEST(refuses_any_cut_or_changed_byte) {
    gg_error error;
    for (size_t at = 0; at < sizeof example; at++) {
        uint8_t bytes[sizeof example];
        memcpy(bytes, example, sizeof bytes);
        require_equal(load(bytes, at, &error), GG_ERR_FORMAT);
        bytes[at] ^= 0x10;
        require_equal(load(bytes, sizeof bytes, &error),
                      at / 4 == 2 ? GG_ERR_VERSION : GG_ERR_FORMAT);
    }
}
END_TEST

/* Each fills some bytes of the example, or cuts it, and then repairs its length and checksum. */
static const struct {
    size_t at, count;
    uint8_t byte;
    size_t cut;
    const char *cause;
} faults[] = {
    {BASE, 4, 0, 0, "base"},
    {MERGE, 1, GG_2048_MERGE_FIBONACCI, 0, "fibonacci"},
    {GENERATOR, 16, 0, 0, "generator is all zero"},
    {PLAYED, 8, 0, 0, "counts of moves"},
    {PLAYED, 8, 0xFF, 0, "counts of moves"},
    {RETRY, 8, 0x11, 0, "is full"},
    {TRAINING, 1, 2, 0, "neither 0 nor 1"},
    {WEIGHTS, 15, 0xFF, 0, "ends inside a weight"},
    {0, 0, 0, 1, "ends inside a weight"},
    {0, 0, 0, 16, "ends before its weights"},
};

START_TEST(names_a_fault_under_a_right_checksum) {
    uint8_t bytes[sizeof example];
    size_t length = sizeof bytes - faults[_i].cut;
    memcpy(bytes, example, sizeof bytes);
    memset(&bytes[faults[_i].at], faults[_i].byte, faults[_i].count);
    seal_save(bytes, length);
    require_refused(bytes, length, GG_ERR_FORMAT, faults[_i].cause);
}
END_TEST

START_TEST(refuses_what_is_too_large) {
    enum { LIMIT = 32 << 20, PAST_THE_LAST_WEIGHT = WEIGHTS + GGI_2048_WEIGHTS / 255 + 20 };
    uint8_t *bytes = calloc(LIMIT + 1, 1);
    memcpy(bytes, example, WEIGHTS);
    require_refused(bytes, LIMIT + 1, GG_ERR_LIMIT, "32 MiB");
    memset(&bytes[WEIGHTS], 0xFF, PAST_THE_LAST_WEIGHT - WEIGHTS);
    seal_save(bytes, PAST_THE_LAST_WEIGHT);
    require_refused(bytes, PAST_THE_LAST_WEIGHT, GG_ERR_FORMAT, "too many weights");
    free(bytes);
}
END_TEST

START_TEST(is_not_taken_for_a_saved_game) {
    gg_2048 *game = game_from("preset: classic", NULL);
    uint8_t save[1000];
    size_t length;
    require_ok(gg_2048_save(game, save, sizeof save, &length));
    require_refused(save, length, GG_ERR_FORMAT, "not a gridgames network");
    gg_2048_destroy(game);
    require_equal(gg_2048_load(example, sizeof example, NULL, &game, NULL), GG_ERR_FORMAT);
}
END_TEST

START_TEST(refuses_bad_arguments) {
    gg_2048_network *network = trained_network("preset: classic", 1, 100);
    uint8_t buffer[16] = {0};
    size_t length = 0;
    require_equal(gg_2048_network_save(network, buffer, sizeof buffer, &length), GG_ERR_BUFFER);
    require(length > sizeof buffer && !buffer[0], "a short buffer is measured and left alone");
    require_equal(gg_2048_network_save(NULL, NULL, 0, &length), GG_ERR_ARGUMENT);
    require_equal(gg_2048_network_save(network, NULL, 1, &length), GG_ERR_ARGUMENT);
    require_equal(gg_2048_network_save(network, NULL, 0, NULL), GG_ERR_ARGUMENT);
    gg_2048_network_destroy(network);
    require_refused(NULL, 0, GG_ERR_ARGUMENT, "NULL");
    require_equal(gg_2048_network_load(example, sizeof example, NULL, NULL, NULL), GG_ERR_ARGUMENT);
    gg_host sizeless = {0};
    require_equal(gg_2048_network_load(example, sizeof example, &sizeless, &network, NULL),
                  GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(loading_survives_each_failed_allocation) {
    heap memory = {.fail_at = (size_t)_i};
    gg_host host = heap_host(&memory);
    gg_2048_network *network;
    require_equal(gg_2048_network_load(example, sizeof example, &host, &network, NULL),
                  GG_ERR_MEMORY);
    require(!network && memory.live_bytes == 0, "something is left");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, reads_and_writes_the_documented_bytes);
    tcase_add_test(tests, trimming_shortens_the_file_and_keeps_the_weights);
    tcase_add_loop_test(tests, the_longest_file_loads_and_trains, 0, 2);
    tcase_add_test(tests, refuses_any_cut_or_changed_byte);
    tcase_add_loop_test(tests, names_a_fault_under_a_right_checksum, 0, COUNT(faults));
    tcase_add_test(tests, refuses_what_is_too_large);
    tcase_add_test(tests, is_not_taken_for_a_saved_game);
    tcase_add_test(tests, refuses_bad_arguments);
    tcase_add_loop_test(tests, loading_survives_each_failed_allocation, 1, 3);
}
