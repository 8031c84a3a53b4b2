/* The terminal player, as a user meets it. The working directory is levels/. */
/* macOS shows all that it has by default, and this macro would hide mkdtemp. */
#if defined(__linux__) || defined(__CYGWIN__)
#define _XOPEN_SOURCE 700
#endif

#include "harness/harness.h"
#include "pty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2 };

static pty *start_game(const char *arguments) {
    pty *terminal = pty_start(arguments);
    pty_await(terminal, "q quit");
    require(pty_is_raw(terminal), "the terminal is not raw");
    return terminal;
}

static void expect(pty *terminal, const char *keys, const char *text) {
    pty_type(terminal, keys);
    pty_await(terminal, text);
}

static void leave(pty *terminal, const char *key) {
    pty_type(terminal, key);
    require_equal(pty_wait(terminal), 0);
    pty_require_restored(terminal);
}

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV,
                                    SIGBUS, SIGABRT, SIGFPE, SIGILL};

START_TEST(a_fatal_signal_restores_the_terminal) {
    pty *terminal = start_game("mines");
    kill(terminal->child, fatal_signals[_i]);
    int status = pty_wait(terminal);
    require(WIFSIGNALED(status) && WTERMSIG(status) == fatal_signals[_i], "status %d", status);
    pty_require_restored(terminal);
}
END_TEST

START_TEST(suspending_restores_the_terminal_and_resuming_redraws) {
    pty *terminal = start_game("2048");
    for (int round = 0; round < 2; round++) {
        kill(terminal->child, SIGTSTP);
        int status = pty_wait(terminal);
        require(WIFSTOPPED(status), "status %d", status);
        pty_require_restored(terminal);
        terminal->seen = terminal->length;
        kill(terminal->child, SIGCONT);
        pty_await(terminal, "Score 0");
        require(pty_is_raw(terminal), "the terminal is not raw");
    }
    leave(terminal, "q");
}
END_TEST

START_TEST(the_end_of_input_ends_the_program) {
    leave(start_game("match3"), "\004");
    pty *terminal = start_game("match3");
    close(terminal->master);
    terminal->master = -1;
    require_equal(pty_wait(terminal), 0);
}
END_TEST

START_TEST(the_menu_leads_to_each_game) {
    pty *terminal = start_game("--seed 5");
    expect(terminal, "\r", "2048 (classic), seed 5");
    expect(terminal, "m" DOWN RIGHT "tg ", "Minesweeper (intermediate, torus, no guessing)");
    expect(terminal, "m3", "Match-3 (specials)");
    expect(terminal, "pp", "Time left");
    expect(terminal, "?", "clears its row");
    expect(terminal, "m", "gridgames");
    leave(terminal, "q");
}
END_TEST

START_TEST(plays_2048) {
    pty *terminal = start_game("2048 2048.txt --seed 1");
    expect(terminal, "u", "nothing to undo");
    expect(terminal, "h", "Hint: move");
    expect(terminal, UP RIGHT, "Score 12   Moves 1");
    expect(terminal, "u", "Score 0   Moves 0");
    expect(terminal, "r", "Score 12   Moves 1");
    expect(terminal, "s", "Score 0   Moves 0");
    expect(terminal, "n", "seed 2");
    expect(terminal, "a", "Game over");
    leave(terminal, "q");
}
END_TEST

/* The board is drawn with cells of 4 by 2, in the middle of the window. */
static void click_mines_cell(pty *terminal, int button, int x, int y) {
    pty_click(terminal, button, 31 + 4 * x, 10 + 2 * y);
}

START_TEST(plays_minesweeper_by_mouse) {
    pty *terminal = start_game("mines mines.txt");
    expect(terminal, "o", "Risk here 13.3%");
    click_mines_cell(terminal, RIGHT_BUTTON, 4, 2);
    pty_await(terminal, "Mines left 1");
    click_mines_cell(terminal, LEFT_BUTTON, 0, 2);
    pty_await(terminal, "Risk here 0.0%");
    expect(terminal, "oh", "This cell is safe");
    click_mines_cell(terminal, LEFT_BUTTON, 1, 0);
    pty_await(terminal, "You lost");
    expect(terminal, "ua", "You won!   3BV 3 of 3   3BV/s");
    leave(terminal, "q");
}
END_TEST

START_TEST(plays_match3) {
    pty *terminal = start_game("match3 match3.txt --seed 1");
    expect(terminal, " " RIGHT, "That makes no match");
    expect(terminal, UP " " DOWN, "-*-");
    pty_await(terminal, "You won!");
    expect(terminal, "u", "Score 0   Moves left 3   To go: 300 points");
    pty_click(terminal, LEFT_BUTTON, 43, 10);
    pty_click(terminal, LEFT_BUTTON, 43, 12);
    pty_await(terminal, "You won!");
    expect(terminal, "uh", "Hint: swap");
    expect(terminal, " ", "You won!");
    leave(terminal, "q");
}
END_TEST

START_TEST(the_clock_ends_a_timed_game) {
    pty *terminal = pty_start("match3 brief.txt");
    pty_await(terminal, "time is up");
    leave(terminal, "q");
}
END_TEST

START_TEST(the_board_follows_the_window) {
    pty *terminal = pty_start("mines wide.txt");
    pty_await(terminal, "Columns 81-120 of 200");
    pty_resize(terminal, 1, 1);
    pty_resize(terminal, 40, 5);
    pty_await(terminal, "too small");
    pty_resize(terminal, 100, 30);
    pty_await(terminal, "Columns 76-125 of 200");
    leave(terminal, "q");
}
END_TEST

/* Without colour, a cell's characters reach the terminal with no escape code between them. */
static pty *start_plain_game(const char *arguments, const char *locale) {
    setenv("NO_COLOR", "1", 1);
    setenv("LC_ALL", locale, 1);
    return start_game(arguments);
}

static const struct {
    const char *arguments, *keys, *cursor, *proof;
} cell_widths[] = {
    {"mines --seed 3 --preset beginner", "", "[#]", "("},
    {"mines --seed 3 --preset intermediate", "", "[#]", "("},
    {"mines --seed 3 --preset expert", "", ">#", "+"},
    {"mines --seed 3 --preset expert --topology hex", "", ">#", "+"},
    {"mines --seed 3 --preset expert", "o", ">!!", "("},
};

/* Counts a character in all that the player has shown. Each escape code holds a '[' of its own. */
static int times_shown(const pty *terminal, char character) {
    int count = 0;
    for (size_t i = 1; i < terminal->length; i++)
        count += terminal->output[i] == character && terminal->output[i - 1] != '\033';
    return count;
}

START_TEST(brackets_are_closed_at_every_cell_width) {
    pty *terminal = start_plain_game(cell_widths[_i].arguments, "C");
    expect(terminal, " ", "Time 0.");
    pty_type(terminal, cell_widths[_i].keys);
    terminal->seen = terminal->length;
    expect(terminal, "h", "the marked");
    leave(terminal, "q");
    require(strstr(terminal->output, cell_widths[_i].cursor), "the cursor was not shown");
    require(strstr(terminal->output, cell_widths[_i].proof), "the proof was not shown");
    require_equal(times_shown(terminal, '['), times_shown(terminal, ']'));
    require_equal(times_shown(terminal, '('), times_shown(terminal, ')'));
}
END_TEST

START_TEST(a_narrow_window_cuts_no_title_or_help_short) {
    pty *terminal = start_plain_game("mines --preset intermediate --topology torus", "C");
    pty_resize(terminal, 28, 24);
    pty_await(terminal, "Columns");
    expect(terminal, "?", "Press any key for more.");
    pty_resize(terminal, 28, 60);
    pty_await(terminal, "six sides.");
    pty_await(terminal, "Press any key to go on.");
    leave(terminal, "xq");
    require_equal(times_shown(terminal, '('), times_shown(terminal, ')'));
}
END_TEST

/* Tiles are shapes where the locale has UTF-8, and letters elsewhere. */
START_TEST(the_legend_shows_the_symbols_of_the_board) {
    pty *terminal = start_plain_game("match3 symbols.txt", _i ? "C.UTF-8" : "C");
    bool shapes = strstr(terminal->output, "●");
    const char *symbols[] = {shapes ? "=●=" : "=A=",
                             shapes ? "|●|" : "|A|",
                             shapes ? "[●]" : "[A]",
                             "(@)",
                             "\\$/",
                             "XXX",
                             "X2X",
                             "###"};
    const char *help = terminal->output + terminal->length;
    expect(terminal, "?", "Press any key");
    for (int i = 0; i < COUNT(symbols); i++) {
        const char *symbol = symbols[i];
        require(strstr(help, symbol), "%s is not in the legend", symbol);
        require(strstr(terminal->output, symbol) < help, "%s is not on the board", symbol);
    }
    require(strstr(help, "2 layers of jelly"), "a digit beside a tile is not explained");
    leave(terminal, "xq");
}
END_TEST

START_TEST(the_legend_shows_the_pieces_and_routes_of_the_level) {
    static const char *const lines[] = {" RRR  rock",  " iii  ring",  " fA7  fuse",
                                        "w A   web",   "  A g grass", " ..1  into portal 1",
                                        " =>=  a belt"};
    static const char *const cells[] = {"R3R", " iii   ", " fA7   ", "w A    A g", "=>=  =>=  =>="};
    pty *terminal = start_plain_game("match3 pieces.txt --seed 1", "C");
    const char *plain = pty_plain_output(terminal);
    for (int i = 0; i < COUNT(lines); i++)
        require(strstr(plain, lines[i]), "'%s' is not in the legend", lines[i]);
    for (int i = 0; i < COUNT(cells); i++)
        require(strstr(plain, cells[i]), "'%s' is not on the board", cells[i]);
    require(strstr(plain, "One of each kind") && strstr(plain, "Stars ---   To go: 1 rock"), "%s",
            plain);
    expect(terminal, "?", "Rock: only a blast hurts it.");
    expect(terminal, "x", "Press any key to go on.");
    expect(terminal, "x  ", "Moves left 8");
    pty_await(terminal, "R2R");
    leave(terminal, "q");
}
END_TEST

START_TEST(space_flags_the_mine_that_a_hint_points_at) {
    pty *terminal = start_game("mines --seed 3 --lives 2 --fair");
    expect(terminal, " h", "Flag this mine");
    expect(terminal, " ", "Mines left 9");
    expect(terminal, "l", "Extra lives 2");
    expect(terminal, "j", "(beginner, 3 lives), seed 3");
    leave(terminal, "q");
}
END_TEST

START_TEST(a_written_replay_can_be_paused_stepped_and_sought) {
    char folder[] = "/tmp/gridgames-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0, "there is no folder to write in");
    pty *terminal = start_game("2048 --seed 1");
    expect(terminal, LEFT DOWN RIGHT UP, "Moves 4");
    expect(terminal, "w", "The replay is in 2048-1.replay.");
    expect(terminal, "uw", "The replay is in 2048-2.replay.");
    leave(terminal, "q");
    terminal = start_game("replay 2048-1.replay");
    pty_await(terminal, "move 4 of 4");
    expect(terminal, LEFT, "move 3 of 4, paused");
    pty_await(terminal, "Moves 3");
    expect(terminal, "0", "Moves 0");
    expect(terminal, RIGHT, "Moves 1");
    expect(terminal, "e", "Moves 4");
    expect(terminal, "5+", "move 2 of 4, paused, speed 2");
    expect(terminal, " ", "Moves 4");
    leave(terminal, "q");
    require(remove("2048-1.replay") == 0 && remove("2048-2.replay") == 0 && rmdir(folder) == 0,
            "the folder does not hold just two replays");
}
END_TEST

START_TEST(no_color_is_honoured) {
    setenv("NO_COLOR", _i ? "1" : "", 1);
    pty *terminal = start_game("match3");
    leave(terminal, "q");
    require_equal(strstr(terminal->output, "8;5;") == NULL, _i);
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *text;
} unattended[] = {
    {"", 0, "2048 (classic), seed 1, after 200 moves"},
    {"", 0, "Minesweeper (beginner), seed 1"},
    {"", 0, "Match-3 (specials), seed 1, after 50 moves"},
    {"mines --no-guess --topology=hex --preset expert --seed 9", 0, "You won!"},
    {"match3 --preset timed", 0, "time is up"},
    {"match3 match3.txt", 0, "You won!"},
    {"--help", 0, "usage:"},
    {"2048 broken.txt", 1, "broken.txt:2:9: "},
    {"mines broken.txt", 1, "broken.txt:2:9: "},
    {"match3 absent.txt", 1, "absent.txt: No such file"},
    {"chess", 2, "'chess' is not a game"},
    {"2048 --fast", 2, "'--fast' is not an option"},
    {"2048 --seed", 2, "needs a value"},
    {"2048 --seed -1", 2, "'-1' is not a seed"},
    {"2048 --seed 18446744073709551616", 2, "is not a seed"},
    {"2048 --no-guess", 2, "is for Minesweeper"},
    {"mines --preset hard", 2, "use beginner, intermediate, expert"},
    {"mines mines.txt --topology hex", 2, "cannot change a level"},
    {"mines mines.txt --lives 2", 2, "cannot change a level"},
    {"mines --lives 0", 2, "--lives takes a whole number from 1"},
    {"match3 --fair", 2, "is for Minesweeper"},
    {"mines --network absent", 2, "is for 2048"},
    {"--record absent/file", 2, "needs a game"},
    {"replay", 2, "takes one file"},
};

START_TEST(runs_without_a_terminal) {
    static char output[1 << 16];
    char command[1024];
    snprintf(command, sizeof command, "\"$PLAYER\" %s 2>&1 </dev/null", unattended[_i].arguments);
    FILE *player = popen(command, "r");
    output[fread(output, 1, sizeof output - 1, player)] = '\0';
    int status = pclose(player);
    require(WIFEXITED(status) && WEXITSTATUS(status) == unattended[_i].status, "status %d", status);
    require(strstr(output, unattended[_i].text), "it printed: %.2000s", output);
    require(!strchr(output, '\033'), "it printed an escape code");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fatal_signal_restores_the_terminal, 0, COUNT(fatal_signals));
    tcase_add_test(tests, suspending_restores_the_terminal_and_resuming_redraws);
    tcase_add_test(tests, the_end_of_input_ends_the_program);
    tcase_add_test(tests, the_menu_leads_to_each_game);
    tcase_add_test(tests, plays_2048);
    tcase_add_test(tests, plays_minesweeper_by_mouse);
    tcase_add_test(tests, plays_match3);
    tcase_add_test(tests, the_clock_ends_a_timed_game);
    tcase_add_test(tests, the_board_follows_the_window);
    tcase_add_loop_test(tests, brackets_are_closed_at_every_cell_width, 0, COUNT(cell_widths));
    tcase_add_test(tests, a_narrow_window_cuts_no_title_or_help_short);
    tcase_add_loop_test(tests, the_legend_shows_the_symbols_of_the_board, 0, 2);
    tcase_add_test(tests, the_legend_shows_the_pieces_and_routes_of_the_level);
    tcase_add_test(tests, space_flags_the_mine_that_a_hint_points_at);
    tcase_add_test(tests, a_written_replay_can_be_paused_stepped_and_sought);
    tcase_add_loop_test(tests, no_color_is_honoured, 0, 2);
    tcase_add_loop_test(tests, runs_without_a_terminal, 0, COUNT(unattended));
}
