#include "catalog.h"

#include "../../common/level_file.h"
#include "../../common/notes.h"
#include "../../common/variants.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>

const struct mode MODES[GAME_COUNT][MODES_PER_GAME] = {
    {{GG_GAME_2048, "Classic", .text = "preset: classic"},
     {GG_GAME_2048, "Roomy", .text = "width: 5\nheight: 5\ntarget: 8192"},
     {GG_GAME_2048, "Base 3",
      .text = "width: 3\nheight: 3\nbase: 3\ndouble_percent: 0\ntarget: 192"},
     {GG_GAME_2048, "Walls", .text = "# . . . .\n. . . . .\n. . # . .\n. . . . .\n. . . . #"},
     {GG_GAME_2048, "Triples", .text = RULES_TRIPLES},
     {GG_GAME_2048, "Fibonacci", .text = RULES_FIBONACCI}},
    {{GG_GAME_MINES, "Beginner", .text = "preset: beginner\nfirst_click: no_guess"},
     {GG_GAME_MINES, "Intermediate", .text = "preset: intermediate\nfirst_click: no_guess"},
     {GG_GAME_MINES, "Expert", .text = "preset: expert"},
     {GG_GAME_MINES, "Hexagons",
      .text = "topology: hex\nwidth: 13\nheight: 13\nmines: 22\nfirst_click: no_guess"}},
    {{GG_GAME_MATCH3, "Levels", .text = NULL},
     {GG_GAME_MATCH3, "45 seconds", .text = "preset: timed"},
     {GG_GAME_MATCH3, "Specials", .text = "preset: specials"},
     {GG_GAME_MATCH3, "Classic", .text = "preset: classic"},
     {GG_GAME_MATCH3, "Seekers", .text = RULES_SEEKERS},
     {GG_GAME_MATCH3, "Taps", .text = RULES_TAPS}}};

bool level_load(struct level *level, int32_t kind, const char *path) {
    gg_error error;
    *level = (struct level){.deal.kind = kind};
    level->text = deal_read(&level->deal, path);
    if (!level->text)
        return false;
    struct table *trial = table_open(&level->deal, &error);
    if (!trial) {
        level_file_report(path, &error);
        level_release(level);
        return false;
    }
    table_close(trial);
    level->mode = (struct mode){kind, level->title.text, level->text, level};
    level->title = level_title(level->text);
    level->tip = level_tip(level->text);
    if (!level->title.text[0])
        phrase_add(&level->title, "%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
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
        if (length > 0 && level_load(&levels[count], GG_GAME_MATCH3, path))
            count++;
    }
    free(index);
    return count;
}
