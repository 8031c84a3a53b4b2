#include "test.h"

#include <gridgames/2048.h>

static const SDL_Keycode ARROWS[] = {SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};

static int legal_direction(const gg_2048 *game) {
    int direction = GG_UP;
    while (direction < GG_LEFT && !(gg_2048_legal_mask(game) >> direction & 1))
        direction++;
    return direction;
}

static void a_slide_is_drawn_on_its_way(struct robot *robot) {
    const struct table *table = robot_table(robot);
    check_pixels(robot);
    uint64_t before = board_digest(robot, table);
    robot_key(robot, ARROWS[legal_direction(gg_game_as_2048(table->play.game))]);
    REQUIRE(tile_is_on_its_way(scene_of(table)));
    uint64_t during = board_digest(robot, table);
    check_pixels(robot);
    REQUIRE(during != before && during != board_digest(robot, table));
}

static void no_key_is_lost_in_a_hurry(struct robot *robot) {
    const struct table *table = robot_table(robot);
    uint32_t moves = gg_2048_undo_count(gg_game_as_2048(table->play.game));
    for (int i = 0; i < 30; i++)
        robot_key(robot, ARROWS[legal_direction(gg_game_as_2048(table->play.game))]);
    REQUIRE(gg_2048_undo_count(gg_game_as_2048(table->play.game)) == moves + 30);
    robot_wait(robot, 0.3f);
    REQUIRE(session_at_rest(&table->play) && scene_of(table)->score > 0);
}

static void undo_and_redo_restore_the_picture(struct robot *robot) {
    const struct table *table = robot_table(robot);
    check_pixels(robot);
    uint64_t before = board_digest(robot, table);
    robot_drag(robot, (point){1, 1}, legal_direction(gg_game_as_2048(table->play.game)));
    check_pixels(robot);
    uint64_t after = board_digest(robot, table);
    robot_press(robot, "Undo");
    check_pixels(robot);
    REQUIRE(board_digest(robot, table) == before && after != before);
    robot_key(robot, SDLK_y);
    check_pixels(robot);
    REQUIRE(board_digest(robot, table) == after);
}

static void a_hint_is_a_legal_move(struct robot *robot) {
    const struct table *table = robot_table(robot);
    uint64_t before = gg_2048_hash(gg_game_as_2048(table->play.game));
    REQUIRE(gg_2048_legal_mask(gg_game_as_2048(table->play.game)) >>
                ask_for_hint(robot)->gesture.direction &
            1);
    robot_press(robot, "Play the hint");
    REQUIRE(gg_2048_hash(gg_game_as_2048(table->play.game)) != before && !table->play.hint.shown);
}

static void a_lost_game_starts_again(struct robot *robot) {
    const struct table *table = robot_table(robot);
    while (gg_2048_legal_mask(gg_game_as_2048(table->play.game)))
        robot_key(robot, ARROWS[legal_direction(gg_game_as_2048(table->play.game))]);
    check_pixels(robot);
    REQUIRE(has_ended(robot));
    robot_key(robot, SDLK_RETURN);
    REQUIRE(!has_ended(robot) && scene_of(table)->score == 0);
}

void test_2048(struct robot *robot) {
    robot_press(robot, "Walls");
    a_slide_is_drawn_on_its_way(robot);
    no_key_is_lost_in_a_hurry(robot);
    undo_and_redo_restore_the_picture(robot);
    a_hint_is_a_legal_move(robot);
    robot_key(robot, SDLK_ESCAPE);
    robot_press(robot, "Base 3");
    a_lost_game_starts_again(robot);
    robot_key(robot, SDLK_ESCAPE);
}
