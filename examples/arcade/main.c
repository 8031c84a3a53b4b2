/* The arcade: 2048, Minesweeper and match-3 in a window. See docs/arcade.md. */
#include "../common/arguments.h"
#include "../common/network_file.h"
#include "../common/output.h"
#include "../common/variants.h"
#include "app.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HOME_FRAME_RATE = 30, USUAL_FRAME_RATE = 60 };
enum { LONGEST_SLEEP_MS = 100 }; /* a running clock is shown at most this late */

static const float LONGEST_FRAME = 0.25f; /* after a stall, the game goes on where it was */

static const char USAGE[] =
    "usage: arcade [2048|mines|match3 [LEVEL]] [OPTION...]\n"
    "  GAME            skip the home screen\n"
    "  LEVEL           a file in the library's text format; for mines, also a .mbf file\n"
    "  --seed N        deal the first game from N, and the next from N + 1\n"
    "  --lives N       in Minesweeper, lose only at the Nth mine\n"
    "  --fair          in Minesweeper, a forced guess is safe, and a needless one is a mine\n"
    "  --network FILE  in 2048, take hints from what `examples/run train` wrote\n"
    "  --font FILE     a TrueType or OpenType font; ARCADE_FONT names one too\n";

struct request {
    struct options options;
    const struct mode *mode;
    const char *level_path, *network_path;
};

static bool parse_seed(const char *text, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end && errno == 0;
}

static const struct mode *first_mode_of(const char *name) {
    const struct mode *mode = game_named(name) ? MODES[game_named(name) - GG_GAME_2048] : NULL;
    return mode && !mode->text ? mode + 1 : mode;
}

/* Takes the argument at `*words`, with its value. Returns what is wrong with it, or NULL. */
static const char *parse_argument(struct request *request, char ***words) {
    const char *word = **words;
    if (strcmp(word, "--seed") == 0)
        return *++*words && parse_seed(**words, &request->options.seed)
                   ? NULL
                   : "needs a whole number from 0 to 18446744073709551615";
    if (strcmp(word, "--font") == 0 || strcmp(word, "--network") == 0) {
        const char **path = word[2] == 'f' ? &request->options.font : &request->network_path;
        *path = *++*words;
        return *path ? NULL : "needs a file";
    }
    if (strcmp(word, "--lives") == 0) {
        const char *count = *++*words ? **words : "";
        request->options.extra_lives =
            (int)argument_number("arcade", word, count, 1, MOST_LIVES) - 1;
        return NULL;
    }
    if (strcmp(word, "--fair") == 0) {
        request->options.is_fair = true;
        return NULL;
    }
    if (word[0] == '-')
        return "is not an option";
    if (request->level_path)
        return "is one argument too many";
    if (request->mode)
        request->level_path = word;
    else
        request->mode = first_mode_of(word);
    return request->mode ? NULL : "is not a game";
}

/* Lets the time since `*last` pass in the app, and moves `*last` to the present. */
static void catch_up(struct app *app, uint64_t *last) {
    uint64_t now = SDL_GetPerformanceCounter();
    float seconds = (float)(now - *last) / (float)SDL_GetPerformanceFrequency();
    *last = now;
    app_advance(app, fminf(seconds, LONGEST_FRAME));
}

/* The boards of the home screen are only decoration, and do with fewer frames. */
static int frame_rate(const struct app *app) {
    SDL_DisplayMode display = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->canvas.window), &display);
    if (app->screen == &HOME_SCREEN)
        return HOME_FRAME_RATE;
    return display.refresh_rate > 0 ? display.refresh_rate : USUAL_FRAME_RATE;
}

/* Where there is no vertical sync, as in a hidden window, only this keeps to the frame rate. It
 * wakes a little early, so as not to miss the sync where there is one. */
static void finish_frame(const struct app *app, uint64_t started_ms) {
    int spare_ms = 1000 / frame_rate(app) - 1 - (int)(SDL_GetTicks64() - started_ms);
    if (spare_ms > 0)
        SDL_Delay((uint32_t)spare_ms);
}

static void run(struct app *app) {
    uint64_t last = SDL_GetPerformanceCounter();
    while (app->running) {
        uint64_t started_ms = SDL_GetTicks64();
        app_read_input(app);
        catch_up(app, &last);
        if (app->needs_drawing) {
            app_draw(app);
            SDL_RenderPresent(app->canvas.renderer);
            finish_frame(app, started_ms);
        } else {
            SDL_WaitEventTimeout(NULL, LONGEST_SLEEP_MS);
            /* The time asleep passes before the input is read, or a move would start half done. */
            catch_up(app, &last);
        }
    }
}

static int play(struct options options, const struct mode *mode) {
    struct app *app = app_open(options);
    if (!app)
        return EXIT_FAILURE;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (!strcmp(driver, "offscreen") || !strcmp(driver, "dummy"))) {
        app->failure = "there is no display to open a window on; try examples/run instead";
        app->running = false;
    } else if (mode) {
        app_play(app, mode);
    }
    run(app);
    const char *failure = app->failure;
    app_close(app);
    if (failure)
        fprintf(stderr, "arcade: %s\n", failure);
    return failure ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int open_files_and_play(struct request request) {
    struct level level = {0};
    if (request.level_path && !level_load(&level, request.mode->kind, request.level_path))
        return EXIT_FAILURE;
    gg_2048_network *network =
        request.network_path ? network_file_load(request.network_path) : NULL;
    int result = EXIT_FAILURE;
    request.options.network = network;
    if (network || !request.network_path)
        result = play(request.options, request.level_path ? &level.mode : request.mode);
    gg_2048_network_destroy(network);
    level_release(&level);
    return result;
}

int main(int argc, char **argv) {
    struct request request = {.options.seed = (uint64_t)time(NULL) * 1000};
    for (char **words = argv + 1; words < argv + argc; words++) {
        const char *word = *words;
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            fputs(USAGE, stdout);
            output_flush_or_exit();
            return EXIT_SUCCESS;
        }
        const char *fault = parse_argument(&request, &words);
        if (fault) {
            fprintf(stderr, "arcade: '%s' %s\n%s", word, fault, USAGE);
            return EXIT_USAGE;
        }
    }
    if (request.level_path && request.options.extra_lives) {
        fputs("arcade: '--lives' cannot change a level; use its key extra_lives\n", stderr);
        return EXIT_USAGE;
    }
    return open_files_and_play(request);
}
