/* Files that are damaged, forged, too long or too costly. */
#include "files.h"

#include <stdlib.h>

#define STEP(bytes) bytes, sizeof(bytes) - 1

static const char two_tiles[] = "2 . . 2\n. . . .\n. . . .\n. . . .\n";

static void require_refused(file replay, gg_status status, const char *cause) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_replay *opened;
    gg_error error;
    require_equal(gg_replay_open(replay.bytes, replay.length, &host, &opened, &error), status);
    require(strstr(error.message, cause), "the message is: %s", error.message);
    require(!opened && error.status == status && memory.live_bytes == 0, "something is left");
    free(replay.bytes);
}

START_TEST(a_cut_or_damaged_file_is_refused_before_allocating) {
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    file good = file_with_steps(game, STEP("\x83\x81"), 2, 5);
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_replay *replay;
    for (size_t i = 0; i < good.length; i++) {
        require_equal(gg_replay_open(good.bytes, i, &host, &replay, NULL), GG_ERR_FORMAT);
        good.bytes[i] ^= 0x10;
        bool is_version = i >= SAVE_VERSION_AT && i < SAVE_LENGTH_AT;
        require_equal(gg_replay_open(good.bytes, good.length, &host, &replay, NULL),
                      is_version ? GG_ERR_VERSION : GG_ERR_FORMAT);
        good.bytes[i] ^= 0x10;
    }
    require_equal(memory.requests, 0);
    free(good.bytes);
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_forged_header_is_refused_with_its_cause) {
    static const struct {
        size_t at;
        uint32_t value;
        gg_status status;
        const char *cause;
    } forgeries[] = {{0, 0x56534747, GG_ERR_FORMAT, "not a gridgames replay"},
                     {4, 0x454E494D, GG_ERR_FORMAT, "its start is no save of its game"},
                     {4, 0x53454843, GG_ERR_FORMAT, "its game is 'CHES'"},
                     {SAVE_VERSION_AT, 2, GG_ERR_VERSION, "format version 2"},
                     {REPLAY_COUNT_AT, UINT32_MAX, GG_ERR_FORMAT, "too short for"},
                     {REPLAY_COUNT_AT, 0, GG_ERR_FORMAT, "goes on after its last step"},
                     {REPLAY_COUNT_AT, 2, GG_ERR_FORMAT, "step 1 is cut short"},
                     {REPLAY_COUNT_AT + 4, UINT32_MAX, GG_ERR_FORMAT, "too short for"},
                     {REPLAY_START_AT + SAVE_VERSION_AT, 99, GG_ERR_VERSION, "start does not load"},
                     {REPLAY_START_AT + SAVE_RULES_AT, 5, GG_ERR_FORMAT, "checksum"}};
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    for (int i = 0; i < COUNT(forgeries); i++) {
        file forged = file_with_steps(game, STEP("\2\3"), 1, 1);
        put_uint32(forged.bytes + forgeries[i].at, forgeries[i].value);
        seal_save(forged.bytes, forged.length);
        require_refused(forged, forgeries[i].status, forgeries[i].cause);
    }
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_malformed_step_is_refused_on_opening) {
    static const struct {
        const char *bytes;
        size_t length;
        const char *cause;
    } steps[] = {{STEP("\x84"), "cannot take"},                     /* no direction */
                 {STEP("\x3F"), "cannot take"},                     /* no type */
                 {STEP("\3\0\0"), "cannot take"},                   /* Minesweeper's */
                 {STEP("\x11\0"), "cannot take"},                   /* a draw below 0 */
                 {STEP("\x09\xFF\xFF\xFF\xFF\x10"), "cannot take"}, /* a tick past 32 bits */
                 {STEP("\x0F\x80\x80\4\0................"), "cannot take"}, /* column 65536 */
                 {STEP("\0\2\1\3\x0B"), "cannot take"},                     /* undo in a list */
                 {STEP("\0\1\1\3"), "fewer than 2"},
                 {STEP("\0\x81\x20\1\3"), "more than 4096"},
                 {STEP("\x4B\1\0"), "makes none"},
                 {STEP("\xC3\0"), "empty list of draws"},
                 {STEP("\xC3\x80\x80\x80\x80\x80\0"), "too large"},
                 {STEP("\xC3\1\1"), "cut short"},
                 {STEP("\x10\1\2"), "cut short"}};
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    for (int i = 0; i < COUNT(steps); i++)
        require_refused(file_with_steps(game, steps[i].bytes, steps[i].length, 1, 1), GG_ERR_FORMAT,
                        steps[i].cause);
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_step_that_cannot_be_played_leaves_the_replay_where_it_was) {
    static const struct {
        const char *bytes;
        size_t length;
    } steps[] = {{STEP("\x80")},          /* a blocked move */
                 {STEP("\x0B")},          /* nothing to undo */
                 {STEP("\xC3\1\0")},      /* a draw too few */
                 {STEP("\xC3\1\1\1\0")},  /* a draw too many */
                 {STEP("\xC3\x10\1\0")},  /* the 16th of 15 empty cells */
                 {STEP("\0\2\2\3\2\3")}}; /* a list whose second slide is blocked */
    static snapshot before;
    gg_host host = {sizeof host, .flags = _i ? GG_HOST_HEADLESS : 0};
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    require_ok(gg_2048_slide(gg_game_as_2048(game), GG_RIGHT));
    for (int i = 0; i < COUNT(steps); i++) {
        gg_replay *replay =
            open_file(file_with_steps(game, steps[i].bytes, steps[i].length, 1, 1), &host);
        require_equal(gg_replay_seek(replay, 2), GG_ERR_FORMAT);
        require_equal(gg_replay_position(replay), 0);
        require_ok(gg_replay_step(replay));
        take_snapshot(gg_replay_game(replay), &before);
        require_equal(gg_replay_step(replay), GG_ERR_FORMAT);
        require_equal(gg_replay_position(replay), 1);
        size_t events;
        gg_game_events(gg_replay_game(replay), &events);
        require(saves_as(gg_replay_game(replay), &before) && events == 0, "step %d shows", i);
        gg_replay_destroy(replay);
    }
    gg_game_destroy(game);
}
END_TEST

START_TEST(an_oversized_file_is_refused_unread) {
    file huge = {calloc(GG_REPLAY_MAX_BYTES + 1, 1), GG_REPLAY_MAX_BYTES + 1};
    require_refused(huge, GG_ERR_LIMIT, "the limit is 64 MiB");
}
END_TEST

/* Each stored layout of the largest board takes 128 KiB, so a few hundred fill the record. */
START_TEST(a_full_record_refuses_more_and_still_opens) {
    enum { CELLS = 1024 * 1024 };
    static uint8_t layout[CELLS];
    gg_host host = {sizeof host, .flags = GG_HOST_HEADLESS};
    gg_game *game =
        recording_game(&subject_mines, "width: 1024\nheight: 1024\nmines: 300000", &host);
    gg_mines *mines = gg_game_as_mines(game);
    require_ok(gg_mines_reveal(mines, 0, 0));
    require_ok(gg_mines_get_layout(mines, layout, CELLS));
    size_t steps = 1;
    gg_status status;
    while ((status = gg_mines_move_mines(mines, layout, CELLS)) == GG_OK)
        steps++;
    require_equal(status, GG_ERR_LIMIT);
    require_equal(steps, 60 * 8);
    gg_replay *replay = open_file(file_of(game), &host);
    require_equal(gg_replay_length(replay), steps);
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

/* A flood of a million cells, undone and made again, costs four bytes. */
START_TEST(a_costly_seek_is_refused_but_can_be_gone_in_parts) {
    gg_host host = {sizeof host, .undo_limit = 1};
    gg_game *game = recording_game(&subject_mines, "width: 1024\nheight: 1024\nmines: 1", &host);
    gg_replay *replay = open_file(file_with_steps(game, STEP("\3\5\5\x0B"), 2, 100000), NULL);
    require_equal(gg_replay_seek(replay, gg_replay_length(replay)), GG_ERR_LIMIT);
    require_equal(gg_replay_position(replay), 0);
    require_ok(gg_replay_seek(replay, 2));
    require_ok(gg_replay_step(replay));
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

START_TEST(endless_shuffles_are_too_costly_to_seek) {
    gg_host host = {sizeof host, .flags = GG_HOST_HEADLESS};
    gg_game *game = recording_game(&subject_match3, "width: 32\nheight: 32\ncolors: 3", NULL);
    gg_replay *replay = open_file(file_with_steps(game, STEP("\x0D"), 1, 50000), &host);
    require_equal(gg_replay_seek(replay, gg_replay_length(replay)), GG_ERR_LIMIT);
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_long_and_cheap_replay_is_sought_at_once) {
    gg_game *game = recording_game(&subject_2048, two_tiles, NULL);
    require_ok(gg_2048_slide(gg_game_as_2048(game), GG_RIGHT));
    gg_replay *replay = open_file(file_with_steps(game, STEP("\2\3\2\1"), 2, 500000), NULL);
    require_ok(gg_replay_seek(replay, gg_replay_length(replay)));
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

START_TEST(a_file_cannot_fill_memory_with_history) {
    gg_host keeps_all = {sizeof keeps_all, .undo_limit = UINT32_MAX};
    gg_game *game = recording_game(&subject_match3, "width: 32\nheight: 32", &keeps_all);
    heap memory = {.byte_limit = 512 << 20};
    gg_host host = heap_host(&memory);
    gg_replay *replay = open_file(file_with_steps(game, STEP("\x0E\0\0"), 1, 100000), &host);
    gg_status status;
    while ((status = gg_replay_step(replay)) == GG_OK)
        continue;
    require_equal(status, GG_ERR_LIMIT);
    gg_replay_destroy(replay);
    gg_game_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_cut_or_damaged_file_is_refused_before_allocating);
    tcase_add_test(tests, a_forged_header_is_refused_with_its_cause);
    tcase_add_test(tests, a_malformed_step_is_refused_on_opening);
    tcase_add_loop_test(tests, a_step_that_cannot_be_played_leaves_the_replay_where_it_was, 0, 2);
    tcase_add_test(tests, an_oversized_file_is_refused_unread);
    tcase_add_test(tests, a_full_record_refuses_more_and_still_opens);
    tcase_add_test(tests, a_costly_seek_is_refused_but_can_be_gone_in_parts);
    tcase_add_test(tests, endless_shuffles_are_too_costly_to_seek);
    tcase_add_test(tests, a_long_and_cheap_replay_is_sought_at_once);
    tcase_add_test(tests, a_file_cannot_fill_memory_with_history);
}
