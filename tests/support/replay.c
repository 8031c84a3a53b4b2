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

static size_t read_file(const char *path, void *buffer, size_t capacity) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    size_t length = fread(buffer, 1, capacity, file);
    fclose(file);
    return length;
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

static gg_status call_match3(gg_match3 *game, const char *line, const int32_t *numbers) {
    if (starts_with(line, "swap "))
        return gg_match3_swap(game, numbers[0], numbers[1], numbers[2], numbers[3]);
    if (starts_with(line, "step"))
        return gg_match3_step(game);
    if (starts_with(line, "settle"))
        return gg_match3_settle(game);
    if (starts_with(line, "tick "))
        return gg_match3_tick(game, (uint32_t)numbers[0]);
    if (starts_with(line, "hit "))
        return gg_match3_hit(game, numbers[0], numbers[1]);
    if (starts_with(line, "extend "))
        return gg_match3_extend(game, (uint32_t)numbers[0], (uint32_t)numbers[1]);
    return starts_with(line, "shuffle") ? gg_match3_shuffle(game) : GG_ERR_FORMAT;
}

static gg_status call_mines(gg_mines *game, const char *line, const int32_t *numbers) {
    if (starts_with(line, "reveal "))
        return gg_mines_reveal(game, numbers[0], numbers[1]);
    if (starts_with(line, "flag "))
        return gg_mines_flag(game, numbers[0], numbers[1]);
    return starts_with(line, "chord ") ? gg_mines_chord(game, numbers[0], numbers[1])
                                       : GG_ERR_FORMAT;
}

static gg_status call_2048(gg_2048 *game, const char *line, const int32_t *numbers) {
    if (starts_with(line, "move "))
        return gg_2048_move(game, numbers[0]);
    return starts_with(line, "slide ") ? gg_2048_slide(game, numbers[0]) : GG_ERR_FORMAT;
}

static gg_status call(const subject *api, void *game, const char *line) {
    int32_t numbers[4] = {0};
    char *rest = (char *)line + strcspn(line, " \n");
    for (int i = 0; i < 4 && *rest == ' '; i++)
        numbers[i] = (int32_t)strtol(rest, &rest, 10);
    if (starts_with(line, "undo"))
        return api->undo(game);
    if (starts_with(line, "redo"))
        return api->redo(game);
    if (api == &subject_2048)
        return call_2048(game, line, numbers);
    return api == &subject_mines ? call_mines(game, line, numbers)
                                 : call_match3(game, line, numbers);
}

/* Up to the line `end`, or for NULL to the last. */
static bool play(const replay *run, void *game, const char *line, const char *end) {
    for (; *line && line != end; line = next_line(line)) {
        if (!starts_with(line, "hash ")) {
            if (call(run->api, game, line) != GG_OK)
                return complain(run, "refused", line);
            continue;
        }
        char actual[32];
        snprintf(actual, sizeof actual, "hash %016llx", (unsigned long long)run->api->hash(game));
        if (!starts_with(line, actual))
            return complain(run, "expected", line) || complain(run, "but got", actual);
    }
    return true;
}

/* Gives the game at the first hash, or NULL. */
static void *play_opening(const replay *run, const gg_host *host) {
    void *game;
    gg_error error;
    if (run->api->from_text(run->text, run->level_length, run->seed, host, &game, &error) != GG_OK)
        complain(run, "the text is refused", error.message);
    else if (play(run, game, run->calls, run->first_hash))
        return game;
    run->api->destroy(game);
    return NULL;
}

static bool play_rest(const replay *run, void *game) {
    bool holds = game && play(run, game, run->first_hash, NULL);
    run->api->destroy(game);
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
    void *game;
    gg_error error;
    if (run->api->load(saved.bytes, saved.length, &with_events, &game, &error) != GG_OK)
        return complain(run, path, error.message);
    bool is_whole =
        saves_as(run->api, game, current) && (!is_current || saves_as(run->api, game, &saved));
    return play_rest(run, game) && (is_whole || complain(run, "the game differs from", path));
}

bool replay_holds(const char *path, bool may_record) {
    static replay run;
    static snapshot current;
    run.path = path;
    void *game = read_replay(&run) ? play_opening(&run, &with_events) : NULL;
    if (!game)
        return false;
    take_snapshot(run.api, game, &current);
    bool holds = play_rest(&run, game) && play_rest(&run, play_opening(&run, &headless));
    for (int version = 1; holds && version <= current.bytes[SAVE_VERSION_AT]; version++)
        holds = save_holds(&run, version, &current, may_record);
    return holds;
}
