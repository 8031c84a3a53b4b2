#include "boards.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *before;
    int32_t direction;
    const char *after;
    int64_t points;
} slides[] = {
    {"2 2 2 0 / 0 0 0 0", GG_RIGHT, ". . 2 4 / . . . .", 4},
    {"8 8 16 0 / 0 0 0 0", GG_LEFT, "16 16 . . / . . . .", 16},
    {"2 2 4 4 / 0 0 0 0", GG_RIGHT, ". . 4 8 / . . . .", 12},
    {"2 # 0 2 / 0 0 0 0", GG_LEFT, "2 # 2 . / . . . .", 0},
    {"2 . / 2 # / 2 4 / 2 4", GG_UP, "4 . / 4 # / . 8 / . .", 16},
    {"2 2 / . # / 2 2", GG_DOWN, ". 2 / . # / 4 2", 4},
    {"base: 3 / 3 3 6 / . . .", GG_LEFT, "6 6 . / . . .", 6},
    {"merge_cap: 8 / 8 8 4 4 / . . . .", GG_LEFT, "8 8 8 . / . . . .", 8},
    {"merge_cap: 5 / 8 8 4 4 / . . . .", GG_LEFT, "8 8 8 . / . . . .", 8},
    {"32768 32768 / . .", GG_LEFT, "65536 . / . .", 65536},
    {"base: 255 / 35888059530608640 35888059530608640 / . .", GG_LEFT, "71776119061217280 . / . .",
     71776119061217280},
    {"562949953421312 562949953421312 . / . . .", GG_RIGHT,
     ". 562949953421312 562949953421312 / . . .", 0},
    {"merge: triples / base: 3 / 3 3 3 3 / 9 . 9 .", GG_RIGHT, ". . 3 9 / . . 9 9", 9},
    {"merge: triples / base: 1 / 1 . 1 1 3 3 / 1 1 1 1 1 1", GG_LEFT, "3 3 3 . . . / 3 3 . . . .",
     9},
    {"merge: triples / 2 2 / 2 # / 2 2 / . 2", GG_DOWN, ". 2 / . # / . 2 / 6 2", 6},
    {"merge: triples / merge_cap: 6 / 6 6 6 / 2 2 2", GG_LEFT, "6 6 6 / 6 . .", 6},
    {"merge: fibonacci / base: 1 / 1 1 2 3 / 2 2 1 5", GG_LEFT, "2 5 . . / 2 3 5 .", 10},
    {"merge: fibonacci / base: 1 / 3 5 8 / 1 3 8", GG_RIGHT, ". 3 13 / 1 3 8", 13},
    {"merge: fibonacci / merge cap: 10 / 6 10 / 6 4", GG_LEFT, "6 10 / 10 .", 10},
    {"merge: fibonacci / base: 1 / 2880067194370816120 4660046610375530309 / "
     "4660046610375530309 2880067194370816120",
     GG_LEFT, "7540113804746346429 . / 7540113804746346429 .", INT64_MAX},
    {"merge: fibonacci / base: 1 / . 7540113804746346429 4660046610375530309 / . . .", GG_LEFT,
     "7540113804746346429 4660046610375530309 . / . . .", 0},
};

START_TEST(tiles_merge_once_from_the_side_moved_towards) {
    gg_2048 *game = game_from(slides[_i].before, NULL);
    require_ok(gg_2048_slide(game, slides[_i].direction));
    require_board(game, slides[_i].after);
    require_equal(gg_2048_score(game), slides[_i].points);
    gg_2048_destroy(game);
}
END_TEST

typedef struct vector {
    long side, direction, gained, moved, can_move;
    long before[256], after[256], destination[256];
} vector;

static char *read_numbers(char *text, long *numbers, long count) {
    text += strspn(text, " |");
    for (long i = 0; i < count; i++)
        numbers[i] = strtol(text, &text, 10);
    return text;
}

static void read_vector(char *line, vector *move) {
    line = read_numbers(line, &move->side, 1) + 1;
    move->direction = (long)strcspn("urdl", (char[]){*line, 0});
    line = read_numbers(strchr(line, ' '), &move->gained, 1);
    line = read_numbers(line, &move->moved, 1);
    line = read_numbers(line, &move->can_move, 1);
    line = read_numbers(line, move->before, move->side * move->side);
    line = read_numbers(line, move->after, move->side * move->side);
    read_numbers(line, move->destination, move->side * move->side);
}

static void require_destinations(const gg_2048 *game, const gg_2048_cell *before,
                                 const vector *move) {
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    for (long cell = 0; cell < move->side * move->side; cell++) {
        long destination = before[cell].value ? cell : -1;
        for (size_t i = 0; i < count; i++)
            if (events[i].type == GG_EVENT_MOVE && events[i].tile == before[cell].tile)
                destination = events[i].y * move->side + events[i].x;
        require_equal(destination, move->destination[cell]);
    }
}

static void require_vector(const vector *move) {
    gg_2048_rules rules = classic_rules();
    rules.width = rules.height = (int32_t)move->side;
    rules.start_tiles = 0;
    size_t count = (size_t)(move->side * move->side);
    gg_2048_cell cells[256] = {0};
    bool has_tile = false;
    for (size_t i = 0; i < count; i++) {
        cells[i].value = move->before[i];
        has_tile |= move->before[i] != 0;
    }
    gg_2048 *game;
    require_ok(gg_2048_create(&rules, 1, NULL, &game, NULL));
    require_ok(gg_2048_set_board(game, cells, count));
    require_ok(gg_2048_get_board(game, cells, count));
    require_equal(gg_2048_legal_mask(game) != 0, move->can_move && has_tile);
    require_equal(gg_2048_legal_mask(game) >> move->direction & 1, move->moved);
    require_equal(gg_2048_slide(game, (int32_t)move->direction), move->moved ? GG_OK : GG_REJECTED);
    require_equal(gg_2048_score(game), move->gained);
    require_destinations(game, cells, move);
    require_ok(gg_2048_get_board(game, cells, count));
    for (size_t i = 0; i < count; i++)
        require_equal(cells[i].value, move->after[i]);
    gg_2048_destroy(game);
}

START_TEST(slides_match_the_original_game) {
    static vector move;
    FILE *file = open_vectors("2048-moves.txt");
    int checked = 0;
    for (char *line; (line = next_vector(file)) != NULL; checked++) {
        read_vector(line, &move);
        require_vector(&move);
    }
    ck_assert_int_ge(checked, 300);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tiles_merge_once_from_the_side_moved_towards, 0, COUNT(slides));
    tcase_add_test(tests, slides_match_the_original_game);
}
