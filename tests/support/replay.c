#include "replay.h"

#include "saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct replay {
    const char *path;
    const subject *api;
    char text[1 << 16];
    size_t level_length;
    uint64_t seed;
    const char *calls;
    const char *first_hash;
} replay;

static const gg_host with_events = {.size = sizeof(gg_host), .undo_limit = 8};
static const gg_host headless = {sizeof(gg_host), .flags = GG_HOST_HEADLESS, .undo_limit = 8};

static bool complain(const replay *run, const char *fault, const char *line) {
    fprintf(stderr, "%s: %s: %.*s\n", run->path, fault, (int)strcspn(line, "\n"), line);
    return false;
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool read_replay(replay *run) {
    run->api = NULL;
    for (size_t i = 0; i < SUBJECT_COUNT; i++)
        if (starts_with(file_name(run->path), subjects[i]->name))
            run->api = subjects[i];
    run->text[read_file(run->path, run->text, sizeof run->text - 1)] = '\0';
    const char *divider = strstr(run->text, "---\nseed ");
    run->first_hash = divider ? strstr(divider, "\nhash ") : NULL;
    if (!run->api || !run->first_hash)
        return complain(run, "not a replay", "it needs a game's name, a seed and a hash");
    run->first_hash++;
    run->level_length = (size_t)(divider - run->text);
    run->seed = strtoull(divider + strlen("---\nseed "), NULL, 10);
    run->calls = next_line(next_line(divider));
    return true;
}

static uint32_t type_named(const char *line) {
    static const char *const names[] = {
        [GG_ACTION_MOVE] = "move",         [GG_ACTION_SLIDE] = "slide",
        [GG_ACTION_REVEAL] = "reveal",     [GG_ACTION_FLAG] = "flag",
        [GG_ACTION_CHORD] = "chord",       [GG_ACTION_SWAP] = "swap",
        [GG_ACTION_STEP] = "step",         [GG_ACTION_SETTLE] = "settle",
        [GG_ACTION_TICK] = "tick",         [GG_ACTION_HIT] = "hit",
        [GG_ACTION_UNDO] = "undo",         [GG_ACTION_REDO] = "redo",
        [GG_ACTION_SHUFFLE] = "shuffle",   [GG_ACTION_EXTEND] = "extend",
        [GG_ACTION_EXCHANGE] = "exchange", [GG_ACTION_SPEND] = "spend",
        [GG_ACTION_END] = "end",           [GG_ACTION_FLAG_CHORD] = "flag_chord"};
    for (uint32_t type = 0; type < sizeof names / sizeof *names; type++)
        if (names[type] && starts_with(line, names[type]) &&
            strlen(names[type]) == strcspn(line, " \n"))
            return type;
    return 0;
}

/* A line of one number, and an extension, give values; any other gives cells. */
static gg_status call(gg_game *game, const char *line) {
    long numbers[4] = {0};
    int count = 0;
    char *rest = (char *)line + strcspn(line, " \n");
    while (count < 4 && *rest == ' ')
        numbers[count++] = strtol(rest, &rest, 10);
    uint32_t type = type_named(line);
    gg_action values = {.type = type, .value = numbers[0], .value2 = numbers[1]};
    gg_action cells = {.type = type,
                       .x = (int16_t)numbers[0],
                       .y = (int16_t)numbers[1],
                       .x2 = (int16_t)numbers[2],
                       .y2 = (int16_t)numbers[3]};
    return gg_game_apply(game, count == 1 || type == GG_ACTION_EXTEND ? &values : &cells, 1);
}

/* Up to the line `end`, or for NULL to the last. */
static bool play(const replay *run, gg_game *game, const char *line, const char *end) {
    for (; *line && line != end; line = next_line(line)) {
        if (!starts_with(line, "hash ")) {
            if (call(game, line) != GG_OK)
                return complain(run, "refused", line);
            continue;
        }
        char actual[32];
        snprintf(actual, sizeof actual, "hash %016llx", (unsigned long long)gg_game_hash(game));
        if (!starts_with(line, actual))
            return complain(run, "expected", line) || complain(run, "but got", actual);
    }
    return true;
}

/* Gives the game at the first hash, or NULL. */
static gg_game *play_opening(const replay *run, const gg_host *host) {
    gg_game *game;
    gg_error error;
    if (game_from_text(run->api, run->text, run->level_length, run->seed, host, &game, &error) !=
        GG_OK)
        complain(run, "the text is refused", error.message);
    else if (play(run, game, run->calls, run->first_hash))
        return game;
    gg_game_destroy(game);
    return NULL;
}

static bool play_rest(const replay *run, gg_game *game) {
    bool holds = game && play(run, game, run->first_hash, NULL);
    gg_game_destroy(game);
    return holds;
}

static void record(const char *path, const snapshot *save) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(save->bytes, 1, save->length, file) != save->length || fclose(file) != 0)
        abort();
}

/* An old save is whole if it loads as the game that the replay has reached. */
static bool save_holds(const replay *run, int version, const snapshot *current, bool may_record) {
    static snapshot saved;
    char path[1024];
    const char *name = file_name(run->path);
    snprintf(path, sizeof path, "%.*s../saves/%.*s.v%d.save", (int)(name - run->path), run->path,
             (int)strcspn(name, "."), name, version);
    bool is_current = version == current->bytes[SAVE_VERSION_AT];
    if (is_current && may_record && read_file(path, saved.bytes, 1) == 0)
        record(path, current);
    saved.length = read_file(path, saved.bytes, sizeof saved.bytes);
    if (saved.length == 0)
        return !is_current || complain(run, "no save", path);
    gg_game *game;
    gg_error error;
    if (gg_game_load(saved.bytes, saved.length, &with_events, &game, &error) != GG_OK)
        return complain(run, path, error.message);
    bool is_whole = saves_as(game, current) && (!is_current || saves_as(game, &saved));
    return play_rest(run, game) && (is_whole || complain(run, "the game differs from", path));
}

bool replay_holds(const char *path, bool may_record) {
    static replay run;
    static snapshot current;
    run.path = path;
    gg_game *game = read_replay(&run) ? play_opening(&run, &with_events) : NULL;
    if (!game)
        return false;
    take_snapshot(game, &current);
    bool holds = play_rest(&run, game) && play_rest(&run, play_opening(&run, &headless));
    for (int version = 1; holds && version <= current.bytes[SAVE_VERSION_AT]; version++)
        holds = save_holds(&run, version, &current, may_record);
    return holds;
}
