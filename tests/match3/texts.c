#include "texts.h"

enum { MAX_TEXT = 1 << 17 };

static gg_match3 *start_from(const char *text) {
    gg_match3 *game;
    gg_error error;
    require(gg_match3_from_text(text, SIZE_MAX, 1,
                                &(gg_host){.size = sizeof(gg_host), .undo_limit = 4}, &game,
                                &error) == GG_OK,
            "%.2000s\nis refused at %d:%d: %s", text, error.line, error.column, error.message);
    return game;
}

gg_match3 *read_level(const char *text) {
    static gg_match3 *current;
    gg_match3_destroy(current);
    current = start_from(text);
    return current;
}

static const char *write_into(const gg_match3 *game, char *text) {
    size_t length;
    require_ok(gg_match3_to_text(game, text, MAX_TEXT, &length));
    return text;
}

const char *written_level(const gg_match3 *game) {
    static char text[MAX_TEXT];
    return write_into(game, text);
}

bool holds_the_same(gg_match3_cell one, gg_match3_cell other) {
    size_t start = offsetof(gg_match3_cell, color);
    return memcmp((char *)&one + start, (char *)&other + start, sizeof one - start) == 0;
}

void require_text_reads_back(const gg_match3 *game) {
    static char texts[2][MAX_TEXT];
    static gg_match3_cell cells[2][MAX_CELLS];
    static gg_match3_route routes[2][MAX_CELLS];
    gg_match3 *twin = start_from(write_into(game, texts[0]));
    require(strcmp(texts[0], write_into(twin, texts[1])) == 0, "%.1500s\nreads as\n%.1500s",
            texts[0], texts[1]);
    for (int i = 0; i < 2; i++) {
        require_ok(gg_match3_get_board(i ? twin : game, cells[i], MAX_CELLS));
        require_ok(gg_match3_get_routes(i ? twin : game, routes[i], MAX_CELLS));
    }
    gg_match3_rules rules = rules_of(game);
    for (int cell = 0; cell < rules.width * rules.height; cell++)
        require(holds_the_same(cells[0][cell], cells[1][cell]), "cell %d differs", cell);
    require_same_bytes(routes[1], routes[0], sizeof routes[0]);
    gg_match3_destroy(twin);
}

void require_refused_at_mark(const char *marked_text, const char *cause) {
    static char text[MAX_TEXT];
    int before = (int)strcspn(marked_text, "`");
    require(marked_text[before], "the text has no mark");
    snprintf(text, sizeof text, "%.*s%s", before, marked_text, marked_text + before + 1);
    int line = 1;
    int column = 1;
    for (int i = 0; i < before; i++) {
        line += text[i] == '\n';
        column = text[i] == '\n' ? 1 : column + 1;
    }
    gg_match3 *game;
    gg_error error;
    require(gg_match3_from_text(text, SIZE_MAX, 1, NULL, &game, &error) == GG_ERR_FORMAT,
            "%.2000s\nis read", text);
    require(error.line == line && error.column == column && strstr(error.message, cause),
            "%.2000s\nis refused at %d:%d: %s", marked_text, error.line, error.column,
            error.message);
}
