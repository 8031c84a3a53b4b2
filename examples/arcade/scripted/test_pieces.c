/* The art of match-3's pieces and routes. */
#include "../../common/level_file.h"
#include "../art/pieces.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static void play_text(struct robot *robot, const char *text) {
    static struct mode mode = {GG_GAME_MATCH3, .title = "Pieces"};
    mode.text = text;
    app_play(robot->app, &mode);
}

/* Each block of the page is a level. */
static void every_recipe_has_art(struct robot *robot) {
    const char *const opening = "```match3\n";
    size_t length = 0;
    int pieces = 0;
    char *page = level_file_read(SOURCE_DIR "/docs/levels-pieces.md", &length);
    REQUIRE(page);
    for (char *level = strstr(page, opening); level; level = strstr(level, opening)) {
        char *end = strstr(level + 1, "```");
        *end = '\0';
        play_text(robot, level + strlen(opening));
        const struct setting *setting = &scene_of(robot_table(robot))->setting;
        for (int piece = FIRST_OWN_PIECE; piece <= setting->piece_count; piece++, pieces++)
            REQUIRE(!art_for_piece(setting, piece, 1).is_plain);
        check_pixels(robot);
        level = end + 1;
    }
    REQUIRE(pieces >= 20);
    free(page);
}

/* All the tiles are alike, so only the pieces can set the cells apart. */
static void pieces_with_no_art_of_their_own_are_told_apart(struct robot *robot) {
    play_text(robot,
              "piece aa: block\npiece ab: block\npiece stone1: block\npiece stone2: block\n"
              "piece ac: tile\npiece ad: tile\npiece ae: tile colored\npiece af: tile colored\n"
              "piece ag: cover\npiece ah: cover\npiece ai: floor\npiece aj: floor\n"
              "board:\n? ? ? ? ? ? ?\n? ? ? ? ? ? ?\n? ? ? ? ? ? ?\n"
              "A B A B A B A\nB A B A B A B\n? ? ? ? ? ? ?\n"
              "pieces:\n. . . . . . .\n. . . . . . .\n. . . . . . .\n"
              "ae . af . ag . ah\n. ai . aj . ai[2] .\naa ab stone1 stone2 ac ad aa[2]\n");
    check_pixels(robot);
}

static void each_route_changes_the_picture(struct robot *robot) {
    static const char *const ROUTES[] = {"",
                                         "portal: 0,2 > 2,0",
                                         "belt: 0,1 1,1 2,1",
                                         "belt: 2,1 1,1 0,1",
                                         "gravity:\n^..\n^..\n^..",
                                         "sources:\n+.+\n...\n...",
                                         "exits:\n...\n...\n+.."};
    uint64_t seen[COUNT(ROUTES)];
    for (int i = 0; i < COUNT(ROUTES); i++) {
        phrase level = {""};
        phrase_add(&level, "board:\nA A B\nC @ A\nB D C\n%s", ROUTES[i]);
        play_text(robot, level.text);
        check_pixels(robot);
        seen[i] = board_digest(robot, robot_table(robot));
        for (int j = 0; j < i; j++)
            REQUIRE(seen[i] != seen[j]);
    }
}

static bool has_effect(const struct table *table, enum effect_kind kind) {
    for (int i = 0; i < table->effects.count; i++)
        if (table->effects.list[i].kind == kind)
            return true;
    return false;
}

static void a_tap_wins_and_starts_the_finale(struct robot *robot) {
    play_text(robot,
              "specials: tap\nmove_limit: 3\nfinale: yes\ngoal_crates: yes\n"
              "board:\nA B C A\nB C A B\nC A B C\n?- B C ?\ncrate:\n....\n....\n....\n...1\n");
    const struct table *table = robot_table(robot);
    robot_wait_for_rest(robot);
    robot_click(robot, (point){0, 3}, SDL_BUTTON_LEFT);
    robot_wait(robot, 0.3f);
    REQUIRE(has_effect(table, EFFECT_TRIBUTE));
    while (!scene_of(table)->in_finale) {
        REQUIRE(!session_at_rest(&table->play));
        robot_frame(robot);
    }
    REQUIRE(has_effect(table, EFFECT_BANNER));
    robot_wait_for_rest(robot);
    REQUIRE(scene_of(table)->state == GG_STATE_WON);
}

static void a_seeker_is_seen_to_fly(struct robot *robot) {
    bool has_flown = false;
    play_text(
        robot,
        "piece rocket: tile swapped broken=seek:1\npieces:\n. . . .\n. rocket . .\n. . . .\n");
    robot_wait_for_rest(robot);
    robot_drag(robot, (point){1, 1}, GG_RIGHT);
    while (!session_at_rest(&robot_table(robot)->play)) {
        has_flown = has_flown || has_effect(robot_table(robot), EFFECT_FLIGHT);
        robot_frame(robot);
    }
    REQUIRE(has_flown);
}

void test_pieces(struct robot *robot) {
    every_recipe_has_art(robot);
    pieces_with_no_art_of_their_own_are_told_apart(robot);
    each_route_changes_the_picture(robot);
    a_tap_wins_and_starts_the_finale(robot);
    a_seeker_is_seen_to_fly(robot);
    robot_key(robot, SDLK_ESCAPE);
}
