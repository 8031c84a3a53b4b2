#include "catalog.h"

#include "../../common/level_file.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>

const struct game *const GAMES[GAME_COUNT] = {&GAME_2048, &GAME_MINES, &GAME_MATCH3};

const struct mode MODES[GAME_COUNT][MODES_PER_GAME] = {
    {{&GAME_2048, "Classic", .text = "preset: classic"},
     {&GAME_2048, "Roomy", .text = "width: 5\nheight: 5\ntarget: 8192"},
     {&GAME_2048, "Base 3", .text = "width: 3\nheight: 3\nbase: 3\ndouble_percent: 0\ntarget: 192"},
     {&GAME_2048, "Walls", .text = "# . . . .\n. . . . .\n. . # . .\n. . . . .\n. . . . #"}},
    {{&GAME_MINES, "Beginner", .text = "preset: beginner\nfirst_click: no_guess"},
     {&GAME_MINES, "Intermediate", .text = "preset: intermediate\nfirst_click: no_guess"},
     {&GAME_MINES, "Expert", .text = "preset: expert"},
     {&GAME_MINES, "Hexagons",
      .text = "topology: hex\nwidth: 13\nheight: 13\nmines: 22\nfirst_click: no_guess"}},
    {{&GAME_MATCH3, "Levels", .text = NULL},
     {&GAME_MATCH3, "45 seconds", .text = "preset: timed"},
     {&GAME_MATCH3, "Specials", .text = "preset: specials"},
     {&GAME_MATCH3, "Classic", .text = "preset: classic"}}};

/* A level's title is its first line, if that is not yet a key or a row of the board. */
static void find_title(struct level *level, const char *path) {
    const char *title = level->text + strspn(level->text, "\xef\xbb\xbf/ \t\r\n");
    size_t length = strcspn(title, ":\r\n");
    if (title[length] == ':' || !strchr(title, ':')) {
        title = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
        length = strlen(title);
    }
    SDL_utf8strlcpy(level->title, title, SDL_min(length + 1, sizeof level->title));
}

/* Its advice is its first comment, if that is a sentence of one line. */
static void find_advice(struct level *level) {
    const char *comment = strstr(level->text, "\n// ");
    if (!comment)
        return;
    comment += strlen("\n// ");
    size_t length = strcspn(comment, "\r\n");
    if (length > 0 && length < sizeof level->advice && strchr(".!?", comment[length - 1]))
        memcpy(level->advice, comment, length);
}

bool level_load(struct level *level, const struct game *game, const char *path) {
    size_t length = 0;
    gg_error error;
    char *text = level_file_read(path, &length);
    if (!text)
        return false;
    struct table *trial = table_open(game, text, 0, &error);
    if (!trial) {
        level_file_report(path, &error);
        free(text);
        return false;
    }
    table_close(trial);
    *level = (struct level){{game, level->title, text, level->advice}, .text = text};
    find_title(level, path);
    find_advice(level);
    return true;
}

void level_release(struct level *level) {
    free(level->text);
}

int levels_load(struct level levels[MAX_LEVELS], const char *folder) {
    char path[4096];
    size_t length = 0;
    int count = 0;
    SDL_snprintf(path, sizeof path, "%s/index", folder);
    char *index = level_file_read(path, &length);
    for (const char *name = index; name && *name && count < MAX_LEVELS; name += length) {
        name += strspn(name, "\r\n");
        length = strcspn(name, "\r\n");
        SDL_snprintf(path, sizeof path, "%s/%.*s", folder, (int)length, name);
        if (length > 0 && level_load(&levels[count], &GAME_MATCH3, path))
            count++;
    }
    free(index);
    return count;
}
