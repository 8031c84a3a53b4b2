/* Trains a network for 2048 hints, shows how it is going, and keeps it in a file. */
#include "../common/level_file.h"
#include "../common/network_file.h"
#include "../common/output.h"
#include "options.h"
#include "store.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A call trains for about a tenth of a second, so that Ctrl-C is noticed at once. */
enum { MOVES_A_CALL = 100000, SECONDS_A_LINE = 5, SECONDS_A_SAVE = 60 };

static volatile sig_atomic_t stopped;

static void stop(int signal_number) {
    (void)signal_number;
    stopped = 1;
}

/* A closed pipe or terminal stops the training too, rather than lose it. */
static void stop_on_signals(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGPIPE, SIGHUP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction action = {.sa_handler = stop, .sa_flags = SA_RESTART};
        struct sigaction before;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool read_rules(const char *path, gg_2048_rules *rules) {
    size_t length;
    char *text = level_file_read(path, &length);
    if (!text)
        return false;
    gg_2048 *level;
    gg_error error;
    bool is_read = gg_2048_from_text(text, length, 0, NULL, &level, &error) == GG_OK &&
                   gg_2048_get_rules(level, rules, sizeof *rules) == GG_OK;
    if (!is_read)
        level_file_report(path, &error);
    gg_2048_destroy(level);
    free(text);
    return is_read;
}

static gg_2048_network *create_network(const options *chosen) {
    const char *level = chosen->level_path;
    gg_2048_rules rules;
    gg_2048_network *network = NULL;
    gg_error error;
    if (level && !read_rules(level, &rules))
        return NULL;
    if (gg_2048_network_create(level ? &rules : NULL, chosen->seed, NULL, &network, &error) !=
        GG_OK)
        level_file_report(level ? level : chosen->path, &error);
    return network;
}

/* A file that is there is never written over unless it holds a network. */
static gg_2048_network *open_network(const options *chosen) {
    if (access(chosen->path, F_OK) != 0 && errno == ENOENT)
        return create_network(chosen);
    if (!chosen->wants_new)
        return network_file_load(chosen->path);
    fprintf(stderr, "%s: the file exists, and --seed and --rules are only for a new network\n",
            chosen->path);
    return NULL;
}

/* Adds one call's games to those of the next line of progress. */
static void add_report(gg_2048_training *line, const gg_2048_training *report) {
    line->moves = report->moves;
    line->games += report->games;
    if (report->games)
        line->mean_score +=
            (report->mean_score - line->mean_score) * (double)report->games / (double)line->games;
    if (report->largest_tile > line->largest_tile)
        line->largest_tile = report->largest_tile;
}

static void print_progress(gg_2048_training *line) {
    if (!line->games)
        return;
    printf("%7.0f %13" PRIu64 " %7" PRIu64 " %11.0f %13" PRId64 "\n", cpu_seconds(), line->moves,
           line->games, line->mean_score, line->largest_tile);
    fflush(stdout);
    *line = (gg_2048_training){0};
}

/* Saves as it goes, and first of all, so that a file that cannot be written costs no training. */
static bool train(gg_2048_network *network, const options *chosen) {
    gg_2048_training line = {0};
    double next_line = SECONDS_A_LINE;
    double next_save = 0;
    for (uint64_t left = chosen->moves; left && cpu_seconds() < chosen->seconds && !stopped;) {
        if (cpu_seconds() >= next_save) {
            if (!store_network(network, chosen->path))
                return false;
            if (next_save == 0)
                puts("seconds  moves in all   games  mean score  largest tile");
            next_save = cpu_seconds() + SECONDS_A_SAVE;
        }
        uint64_t moves = left < MOVES_A_CALL ? left : MOVES_A_CALL;
        gg_2048_training report;
        if (gg_2048_network_train(network, moves, &report, sizeof report) != GG_OK) {
            fputs("train: there is not enough memory to train\n", stderr);
            return false;
        }
        left -= moves;
        add_report(&line, &report);
        if (cpu_seconds() >= next_line) {
            print_progress(&line);
            next_line += SECONDS_A_LINE;
        }
    }
    print_progress(&line);
    return true;
}

int main(int argc, char **argv) {
    options chosen = read_options(argc, argv);
    gg_2048_network *network = open_network(&chosen);
    if (!network)
        return EXIT_FAILURE;
    stop_on_signals();
    bool trained = train(network, &chosen);
    if (chosen.trim)
        gg_2048_network_trim(network);
    bool saved = trained && store_network(network, chosen.path);
    gg_2048_network_destroy(network);
    if (saved)
        printf("Saved %s. Hints look ahead, and score far more than training does.\n", chosen.path);
    output_flush_or_exit();
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
