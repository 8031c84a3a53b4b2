/* Plays 2048, Minesweeper and match-3 in a terminal. game.h is the place to start reading. */
#define _XOPEN_SOURCE 700

#include "../common/level_file.h"
#include "../common/output.h"
#include "demo.h"
#include "game.h"
#include "loop.h"
#include "menu.h"
#include "options.h"
#include "screen.h"
#include "tty.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Short enough to type after --seed. */
static uint64_t fresh_seed(void) {
    return ((uint64_t)time(NULL) * 7919 + (uint64_t)tty_clock_ms()) % 1000000;
}

static session *open_or_report(const setup *choice) {
    gg_error error = {0};
    session *play = session_open(choice, &error);
    if (!play) {
        tty_close();
        level_file_report(choice->path ? choice->path : choice->kind->name, &error);
    }
    return play;
}

static bool demonstrate(const setup *choice) {
    session *play = open_or_report(choice);
    if (!play)
        return false;
    bool succeeded = demo_run(play);
    session_close(play);
    output_flush_or_exit();
    return succeeded;
}

static bool demonstrate_all(setup choice) {
    bool succeeded = true;
    for (int i = 0; i < GAME_COUNT && succeeded; i++) {
        choice.kind = all_games[i];
        printf("%s", i ? "\n" : "");
        succeeded = demonstrate(&choice);
    }
    return succeeded;
}

static void configure_screen(void) {
    const char *no_color = getenv("NO_COLOR");
    setlocale(LC_CTYPE, "");
    screen_configure(!no_color || !no_color[0], strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
}

/* The last score stays behind in the shell, with the seed that deals the game again. */
static bool interact(setup choice) {
    phrase farewell = {""};
    configure_screen();
    tty_open();
    bool goes_on = choice.kind || menu_run(&choice);
    while (goes_on) {
        session *play = open_or_report(&choice);
        if (!play)
            return false;
        loop_verdict verdict = loop_run(&play);
        farewell = session_title(play);
        phrase_add(&farewell, "\n%s\n", session_status(play).text);
        choice = play->choice;
        choice.seed++;
        session_close(play);
        goes_on = verdict == LOOP_MENU && menu_run(&choice);
    }
    tty_close();
    fputs(farewell.text, stdout);
    return true;
}

int main(int count, char **arguments) {
    bool is_interactive = tty_attached();
    setup choice = {.seed = is_interactive ? fresh_seed() : 1};
    options_parse(arguments + (count > 0), &choice);
    char *level = choice.path ? level_file_read(choice.path, &choice.level_length) : NULL;
    if (choice.path && !level)
        return EXIT_FAILURE;
    choice.level = level;

    bool succeeded;
    if (is_interactive)
        succeeded = interact(choice);
    else
        succeeded = choice.kind ? demonstrate(&choice) : demonstrate_all(choice);
    screen_free();
    free(level);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
