/* Hosts, rules and errors, seen through 2048. */
#include "../harness/harness.h"

#include <string.h>

static void require_refusal(const gg_2048_rules *rules, const gg_host *host, gg_status status,
                            const char *message) {
    gg_error error;
    gg_2048 *game = (gg_2048 *)&error;
    require_equal(gg_2048_create(rules, 0, host, &game, &error), status);
    require_equal(error.status, status);
    ck_assert_ptr_null(game);
    require(strstr(error.message, message), "the message is: %s", error.message);
}

START_TEST(bad_rules_name_the_field_and_its_range) {
    gg_2048_rules rules = {.size = sizeof rules, .width = 17, .height = -3, .start_tiles = 5};
    require_refusal(&rules, NULL, GG_ERR_ARGUMENT, "width is 17; it must be from 2 to 16");
    rules.width = 2;
    require_refusal(&rules, NULL, GG_ERR_ARGUMENT, "height is -3; it must be from 2 to 16");
    rules.height = 2;
    require_refusal(&rules, NULL, GG_ERR_ARGUMENT, "base is 0; it must be from 1 to 255");
    rules.base = 1;
    require_refusal(&rules, NULL, GG_ERR_ARGUMENT, "start_tiles is 5; the board has room for 4");
    rules.reserved = 1;
    require_refusal(&rules, NULL, GG_ERR_VERSION, "reserved");
    rules.size = 0;
    require_refusal(&rules, NULL, GG_ERR_ARGUMENT, "rules.size is 0");
    require_equal(gg_2048_rules_init(&rules, sizeof rules, 1), GG_ERR_ARGUMENT);
    require_equal(gg_2048_rules_init(&rules, sizeof rules, -1), GG_ERR_ARGUMENT);
    require_equal(gg_2048_rules_init(NULL, sizeof rules, 0), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(bad_hosts_are_refused) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    host.release = NULL;
    require_refusal(NULL, &host, GG_ERR_ARGUMENT, "both or neither");
    host.size = offsetof(gg_host, allocate) + 2;
    require_refusal(NULL, &host, GG_ERR_ARGUMENT, "host.size");
    host.size = UINT32_MAX - 3;
    require_refusal(NULL, &host, GG_ERR_ARGUMENT, "host.size");
    require_refusal(NULL, &(gg_host){.size = sizeof host, .flags = 2}, GG_ERR_VERSION, "flag");
    require_refusal(NULL, &(gg_host){.size = sizeof host, .reserved = 1}, GG_ERR_VERSION,
                    "reserved");
    require_equal(memory.requests, 0);
}
END_TEST

START_TEST(success_clears_the_error) {
    gg_error error = {GG_ERR_FORMAT, 1, 2, "stale"};
    gg_2048 *game;
    require_ok(gg_2048_create(NULL, 0, &(gg_host){.size = sizeof(gg_host)}, &game, &error));
    require_same_bytes(&error, &(gg_error){0}, sizeof error);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(a_large_answer_is_reduced_modulo_the_bound) {
    script lines = {.answers = (uint32_t[]){16 * 7 + 3, 109}, .answer_count = 2};
    gg_host host = scripted_host(&lines);
    gg_2048 *game;
    gg_2048_cell cell;
    require_ok(gg_2048_create(NULL, 0, &host, &game, NULL));
    require_ok(gg_2048_get_cell(game, 3, 0, &cell));
    require_equal(cell.value, 4);
    gg_2048_destroy(game);
}
END_TEST

START_TEST(every_status_has_its_own_text) {
    for (gg_status status = GG_ERR_LIMIT - 1; status < GG_REJECTED; status++)
        for (gg_status other = status + 1; other <= GG_REJECTED; other++)
            ck_assert_str_ne(gg_status_text(status), gg_status_text(other));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, bad_rules_name_the_field_and_its_range);
    tcase_add_test(tests, bad_hosts_are_refused);
    tcase_add_test(tests, success_clears_the_error);
    tcase_add_test(tests, a_large_answer_is_reduced_modulo_the_bound);
    tcase_add_test(tests, every_status_has_its_own_text);
}
