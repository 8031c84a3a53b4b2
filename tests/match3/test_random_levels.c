/* What holds at every step of levels from the whole vocabulary. Set GRIDGAMES_LEVELS to a file to
 * play its levels too; each must follow a line that starts with ===. */
#include "../../examples/common/level_file.h"
#include "../support/random_level.h"
#include "../support/subject.h"
#include "texts.h"
#include "validate.h"

#include <stdlib.h>

/* A move has up to three cascades of 256 steps, and a finale 512 steps and a last cascade. */
enum { LEVELS = 400, ACTIONS = 60, MOST_STEPS_OF_A_MOVE = 1600 };

/* One game, played in two ways that must agree. */
typedef struct table {
    gg_match3 *shown, *headless;
    picture view;
    long seen[GG_EVENT_FINALE + 1];
} table;

/* The mirror knows each tile by its id, so it finds any that is lost or doubled. */
static void check_position(table *play) {
    const char *fault = follow_events(play->shown, &play->view);
    require(!fault, "%s in\n%s", fault, written_level(play->shown));
    for (int type = 0; type < COUNT(play->seen); type++)
        play->seen[type] += (long)count_of(play->shown, (uint16_t)type);
    require(gg_match3_hash(play->shown) == gg_match3_hash(play->headless), "they part ways in\n%s",
            written_level(play->shown));
    validate(play->shown);
    validate(play->headless);
}

/* The headless twin goes through a save before every step. */
static void reload_twin(table *play) {
    gg_match3 *loaded = reloaded(play->headless);
    require_ok(gg_match3_copy(play->headless, loaded));
    gg_match3_destroy(loaded);
}

static void play_to_rest(table *play) {
    for (int steps = 0; gg_match3_state(play->shown) == GG_STATE_RESOLVING; steps++) {
        require(steps < MOST_STEPS_OF_A_MOVE, "a move does not end in\n%s",
                written_level(play->shown));
        if (steps < 8)
            reload_twin(play);
        if (steps == 1)
            require_text_reads_back(play->shown);
        require_ok(gg_match3_step(play->shown));
        require_ok(gg_match3_step(play->headless));
        check_position(play);
    }
}

static void check_undo(table *play, uint64_t hash_before) {
    if (progress_of(play->shown).time_left_ms >= 0 || gg_match3_undo(play->shown) != GG_OK)
        return;
    require(gg_match3_hash(play->shown) == hash_before, "undo ends elsewhere");
    require(!follow_events(play->shown, &play->view), "undo misleads a view");
    require_ok(gg_match3_redo(play->shown));
    check_position(play);
}

static void play_level(table *play, dice *source, bool only_swaps) {
    const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    require_ok(gg_match3_clone(play->shown, &headless, &play->headless));
    check_position(play);
    play_to_rest(play);
    for (int i = 0; i < ACTIONS && gg_match3_state(play->shown) == GG_STATE_PLAYING; i++) {
        uint64_t hash = gg_match3_hash(play->shown);
        bool swaps = only_swaps || one_in(source, 2);
        dice twin_source = *source;
        if (swaps) {
            swap_at_random(play->shown, source);
            swap_at_random(play->headless, &twin_source);
        } else {
            require_equal(subject_match3.act(play->shown, source),
                          subject_match3.act(play->headless, &twin_source));
        }
        check_position(play);
        play_to_rest(play);
        if (swaps)
            check_undo(play, hash);
    }
    reload_twin(play);
    require_text_reads_back(play->shown);
    gg_match3_destroy(play->headless);
    gg_match3_destroy(play->shown);
}

static const gg_host undoing = {.size = sizeof undoing, .undo_limit = 2};

START_TEST(every_move_ends_and_no_tile_is_lost_or_doubled) {
    static table play;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        dice source = {.seed = seed << 20};
        require_ok(create_random_level(&source, &undoing, &play.shown));
        play_level(&play, &source, false);
    }
    for (int type = GG_EVENT_COUNTER; type <= GG_EVENT_FINALE; type++)
        require(play.seen[type] > 20, "only %ld events had type %d", play.seen[type], type);
}
END_TEST

START_TEST(so_it_is_in_a_file_of_levels) {
    static table play;
    dice source = {0};
    size_t length;
    char *text = level_file_read(getenv("GRIDGAMES_LEVELS"), &length);
    require(text, "the file cannot be read");
    int levels = 0;
    for (char *start = strstr(text, "\n==="); start; levels++) {
        char *first = strchr(start + 1, '\n');
        start = strstr(first, "\n===");
        gg_error error;
        require(gg_match3_from_text(first, (size_t)((start ? start : text + length) - first), 1,
                                    &undoing, &play.shown, &error) == GG_OK,
                "%s", error.message);
        play_level(&play, &source, true);
    }
    require(levels > 0, "the file has no levels");
    free(text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_move_ends_and_no_tile_is_lost_or_doubled);
    if (getenv("GRIDGAMES_LEVELS"))
        tcase_add_test(tests, so_it_is_in_a_file_of_levels);
}
