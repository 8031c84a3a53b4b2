/* Callers built against an older release pass shorter structs, and newer ones pass longer. */
#include "../harness/harness.h"

#include <string.h>

/* Fills a sized struct, as some public function does. */
typedef gg_status filler(void *output, size_t size);
/* Makes something from a sized struct, and frees it. */
typedef gg_status taker(const void *input);

static gg_status init_2048(void *rules, size_t size) {
    return gg_2048_rules_init(rules, size, GG_2048_PRESET_CLASSIC);
}

static gg_status init_mines(void *rules, size_t size) {
    return gg_mines_rules_init(rules, size, GG_MINES_PRESET_EXPERT);
}

static gg_status init_match3(void *rules, size_t size) {
    return gg_match3_rules_init(rules, size, GG_MATCH3_PRESET_SPECIALS);
}

static gg_status init_host(void *host, size_t size) {
    memset(host, 0, size);
    ((uint32_t *)host)[0] = (uint32_t)size;
    return GG_OK;
}

static gg_2048 *game_2048;
static gg_mines *game_mines;
static gg_match3 *game_match3;

static gg_status get_2048_rules(void *output, size_t size) {
    return gg_2048_get_rules(game_2048, output, size);
}

static gg_status get_2048_progress(void *output, size_t size) {
    return gg_2048_get_progress(game_2048, output, size);
}

static gg_status get_mines_stats(void *output, size_t size) {
    return gg_mines_get_stats(game_mines, output, size);
}

static gg_status get_match3_progress(void *output, size_t size) {
    return gg_match3_get_progress(game_match3, output, size);
}

static gg_status get_mines_hint(void *output, size_t size) {
    gg_mines_cell view[81] = {{0}};
    gg_mines_solver *solver;
    require_ok(gg_mines_solver_create(NULL, NULL, &solver, NULL));
    gg_status status = gg_mines_solver_hint(solver, view, 81, output, size);
    gg_mines_solver_destroy(solver);
    return status;
}

static gg_status get_match3_report(void *output, size_t size) {
    gg_match3_solver *solver;
    require_ok(gg_match3_solver_create(NULL, NULL, &solver, NULL));
    gg_status status = gg_match3_solver_playtest(solver, game_match3, 0, 1, 1, output, size);
    gg_match3_solver_destroy(solver);
    return status;
}

static gg_status get_batch_shape(void *output, size_t size) {
    gg_batch *batch;
    require_ok(gg_batch_create(gg_2048_game(game_2048), (uint64_t[]){1}, 1, NULL, &batch, NULL));
    gg_status status = gg_batch_get_shape(batch, output, size);
    gg_batch_destroy(batch);
    return status;
}

static const struct {
    filler *fill;
    size_t size;
} outputs[] = {
    {init_2048, sizeof(gg_2048_rules)},        {init_mines, sizeof(gg_mines_rules)},
    {init_match3, sizeof(gg_match3_rules)},    {get_2048_rules, sizeof(gg_2048_rules)},
    {get_batch_shape, sizeof(gg_batch_shape)}, {get_2048_progress, sizeof(gg_2048_progress)},
    {get_mines_stats, sizeof(gg_mines_stats)}, {get_match3_progress, sizeof(gg_match3_progress)},
    {get_mines_hint, sizeof(gg_mines_hint)},   {get_match3_report, sizeof(gg_match3_report)},
};

typedef union room {
    uint32_t size;
    uint8_t bytes[1024];
    max_align_t alignment;
} room;

static void require_filled(filler *fill, const room *whole, size_t size) {
    room output;
    memset(&output, 0xEE, sizeof output);
    require_ok(fill(&output, size));
    require_equal(output.size, size);
    for (size_t i = sizeof output.size; i < sizeof output; i++)
        require_equal(output.bytes[i], i >= size ? 0xEE : i >= whole->size ? 0 : whole->bytes[i]);
}

START_TEST(an_output_is_cut_or_padded_to_the_callers_size) {
    require_ok(gg_2048_create(NULL, 1, NULL, &game_2048, NULL));
    require_ok(gg_match3_create(NULL, 1, NULL, &game_match3, NULL));
    require_ok(gg_mines_create(NULL, 1, NULL, &game_mines, NULL));
    require_ok(gg_mines_reveal(game_mines, 4, 4));
    room whole;
    require_ok(outputs[_i].fill(&whole, outputs[_i].size));
    require_equal(whole.size, outputs[_i].size);
    require_filled(outputs[_i].fill, &whole, outputs[_i].size - 8);
    require_filled(outputs[_i].fill, &whole, outputs[_i].size + 16);
    require_equal(outputs[_i].fill(&whole, 0), GG_ERR_ARGUMENT);
    require_equal(outputs[_i].fill(NULL, outputs[_i].size), GG_ERR_ARGUMENT);
    gg_2048_destroy(game_2048);
    gg_mines_destroy(game_mines);
    gg_match3_destroy(game_match3);
}
END_TEST

#define DEFINE_TAKER(name, type, ...)                                                              \
    static gg_status name(const void *input) {                                                     \
        type *made; /* NOLINT(bugprone-macro-parentheses): a type takes none */                    \
        gg_status status = type##_create(__VA_ARGS__, &made, NULL);                                \
        type##_destroy(made);                                                                      \
        return status;                                                                             \
    }

DEFINE_TAKER(take_2048, gg_2048, input, 1, NULL)
DEFINE_TAKER(take_mines, gg_mines, input, 1, NULL)
DEFINE_TAKER(take_match3, gg_match3, input, 1, NULL)
DEFINE_TAKER(take_batch, gg_2048_batch, input, &(uint64_t){1}, 1, NULL)
DEFINE_TAKER(take_2048_solver, gg_2048_solver, input, NULL)
DEFINE_TAKER(take_mines_solver, gg_mines_solver, input, NULL)
DEFINE_TAKER(take_match3_solver, gg_match3_solver, input, NULL)
DEFINE_TAKER(take_host, gg_2048, NULL, 1, input)

static const struct {
    filler *fill;
    taker *take;
    size_t size;
} inputs[] = {
    {init_2048, take_2048, sizeof(gg_2048_rules)},
    {init_2048, take_batch, sizeof(gg_2048_rules)},
    {init_2048, take_2048_solver, sizeof(gg_2048_rules)},
    {init_mines, take_mines, sizeof(gg_mines_rules)},
    {init_mines, take_mines_solver, sizeof(gg_mines_rules)},
    {init_match3, take_match3, sizeof(gg_match3_rules)},
    {init_match3, take_match3_solver, sizeof(gg_match3_rules)},
    {init_host, take_host, sizeof(gg_host)},
};

START_TEST(an_input_may_be_shorter_or_end_in_zeros) {
    room input;
    memset(&input, 0xEE, sizeof input);
    require_ok(inputs[_i].fill(&input, inputs[_i].size - 8));
    require_ok(inputs[_i].take(&input));
    require_ok(inputs[_i].fill(&input, inputs[_i].size + 8));
    require_ok(inputs[_i].take(&input));
    input.bytes[inputs[_i].size + 7] = 1;
    require_equal(inputs[_i].take(&input), GG_ERR_VERSION);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_output_is_cut_or_padded_to_the_callers_size, 0, COUNT(outputs));
    tcase_add_loop_test(tests, an_input_may_be_shorter_or_end_in_zeros, 0, COUNT(inputs));
}
