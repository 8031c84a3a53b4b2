/* Levels from text: rules and a board in a form that a designer can write and a bug report can
 * quote. All three games read it. */
#include <gridgames/match3.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The keys are the fields of gg_match3_rules, and all are optional. The grid sets the size: a
 * letter is a tile of that colour, ? is dealt from the seed, and # is a wall. */
static const char garden[] = "A small garden\n"
                             "preset: specials\n"
                             "colors: 4\n"
                             "move_limit: 12\n"
                             "goal_score: 2000\n"
                             "goal_jelly: yes\n"
                             "board:\n"
                             "? ? ? ? ?\n"
                             "? A B A ?\n"
                             "? ? A ? ?\n"
                             "# ? ? ? #\n"
                             "jelly:\n"
                             ". . . . .\n"
                             ". 1 2 1 .\n"
                             ". . . . .\n"
                             ". . . . .\n";

/* The library opens no files: you read the text, and it parses. An error names the line, the column
 * and the cause, ready to show to whoever wrote the level. */
static gg_match3 *load(const char *name, const char *text) {
    gg_match3 *game;
    gg_error error;
    if (gg_match3_from_text(text, strlen(text), 1, NULL, &game, &error) != GG_OK)
        printf("%s:%d:%d: %s\n", name, (int)error.line, (int)error.column, error.message);
    return game; /* NULL after a failure. */
}

static void print_goals(const gg_match3 *game) {
    gg_match3_progress progress;
    gg_match3_get_progress(game, &progress, sizeof progress);
    printf("%" PRId64 " moves left", progress.moves_left);
    for (uint32_t i = 0; i < progress.goal_count; i++) {
        const gg_match3_goal *goal = &progress.goals[i];
        printf("; %" PRId64 " of %" PRId64 " %s to go", goal->left, goal->target,
               goal->kind == GG_MATCH3_GOAL_JELLY ? "jelly" : "points");
    }
    printf("\n");
}

/* Text holds the rules and the board as it stands. For the score and the generator, use a save. */
static void print_as_text(const gg_match3 *game) {
    char text[1024];
    size_t length;
    if (gg_match3_to_text(game, text, sizeof text, &length) == GG_OK)
        printf("\n%s\n", text);
}

int main(void) {
    gg_match3 *game = load("garden", garden);
    if (!game)
        return EXIT_FAILURE;
    print_goals(game);
    print_as_text(game);

    /* The level set this move up: the lower A goes between the other two, on the jelly. */
    gg_match3_swap(game, 2, 2, 2, 1);
    gg_match3_settle(game);
    print_goals(game);

    /* A restart keeps what the level fixed, and deals each ? anew. */
    gg_match3_restart(game, 2);
    print_goals(game);
    gg_match3_destroy(game);

    printf("\nLevels that cannot work are refused:\n");
    gg_match3_destroy(load("ragged", "A B C\nB C\nC A B\n"));
    gg_match3_destroy(load("garish", "move_limit: 20\ncolors: 12\n"));
    gg_match3_destroy(load("hopeless", "goal_jelly: yes\n"));
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
