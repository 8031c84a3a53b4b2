/* Plays 2048, Minesweeper and match-3 in a terminal. player.h is the place to start reading. */
#define _XOPEN_SOURCE 700

#include "../common/level_file.h"
#include "../common/network_file.h"
#include "../common/notes.h"
#include "../common/replay_file.h"
#include "demo.h"
#include "loop.h"
#include "menu.h"
#include "options.h"
#include "screen.h"
#include "status.h"
#include "tty.h"
#include "watch.h"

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

static player *open_or_report(const setup *choice) {
    gg_error error = {0};
    player *seated = player_open(choice, &error);
    if (!seated) {
        tty_close();
        level_file_report(choice->path ? choice->path : GAME_NAMES[choice->deal.kind], &error);
    }
    return seated;
}

/* Does nothing without a `path`. It leaves the message as it was. */
static bool record_or_report(player *seated, const char *path) {
    phrase before = seated->play.message;
    bool is_written = !path || replay_file_write(&seated->play, path);
    if (!is_written) {
        tty_close();
        fprintf(stderr, "%s\n", seated->play.message.text);
    }
    seated->play.message = before;
    return is_written;
}

static bool demonstrate(const setup *choice, const char *record) {
    player *seated = open_or_report(choice);
    if (!seated)
        return false;
    bool succeeded = demo_run(seated) && record_or_report(seated, record);
    player_close(seated);
    return succeeded;
}

static bool demonstrate_all(setup choice) {
    bool succeeded = true;
    for (int i = 0; i < GAME_COUNT && succeeded; i++) {
        choice.deal.kind = GG_GAME_2048 + i;
        printf("%s", i ? "\n" : "");
        succeeded = demonstrate(&choice, NULL);
    }
    return succeeded;
}

static void take_the_terminal(void) {
    const char *no_color = getenv("NO_COLOR");
    setlocale(LC_CTYPE, "");
    screen_configure(!no_color || !no_color[0], strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
    before_giving_up = tty_close;
    tty_open();
}

/* The last score stays behind in the shell, with the seed that deals the game again. A record is
 * written before the game too, so that a bad path costs no game. */
static bool interact(setup choice, const char *record) {
    phrase farewell = {""};
    bool succeeded = true;
    take_the_terminal();
    bool goes_on = choice.deal.kind || menu_run(&choice);
    while (goes_on) {
        player *seated = open_or_report(&choice);
        if (!seated)
            return false;
        if (choice.path && !seated->play.message.text[0])
            seated->play.message = level_tip(choice.deal.text);
        succeeded = record_or_report(seated, record);
        goes_on = succeeded && loop_run(&seated) == LOOP_MENU;
        succeeded = succeeded && record_or_report(seated, record);
        farewell = status_title(seated);
        phrase_add(&farewell, "\n%s\n", status_figures(seated).text);
        choice = seated->choice;
        choice.deal.seed++;
        player_close(seated);
        goes_on = goes_on && succeeded && menu_run(&choice);
    }
    tty_close();
    fputs(succeeded ? farewell.text : "", stdout);
    return succeeded;
}

static bool watch(const char *path) {
    playback tape;
    if (!playback_open(&tape, path))
        return false;
    bool succeeded = true;
    if (tty_attached()) {
        take_the_terminal();
        watch_run(&tape);
        tty_close();
    } else {
        succeeded = watch_print(&tape);
    }
    playback_close(&tape);
    return succeeded;
}

static bool run(setup choice, file_options files) {
    if (files.replay)
        return watch(files.replay);
    if (tty_attached())
        return interact(choice, files.record);
    return choice.deal.kind ? demonstrate(&choice, files.record) : demonstrate_all(choice);
}

int main(int count, char **arguments) {
    setup choice = {.deal.seed = tty_attached() ? fresh_seed() : 1};
    file_options files = options_parse(arguments + (count > 0), &choice);
    char *level = choice.path ? deal_read(&choice.deal, choice.path) : NULL;
    gg_2048_network *network = files.network ? network_file_load(files.network) : NULL;
    choice.deal.network = network;
    bool succeeded = (level || !choice.path) && (network || !files.network) && run(choice, files);
    gg_2048_network_destroy(network);
    screen_free();
    free(level);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
