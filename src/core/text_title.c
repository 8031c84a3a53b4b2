#include "text_title.h"

#include "text_prose.h"

#include <string.h>

/* What a line would be as a row of the board. */
typedef struct row_likeness {
    int32_t words;
    int32_t cell_words; /* the words that are good cells */
    int32_t repeats;    /* how often the first word that is no cell comes again */
    int32_t width;      /* counting whatever is no cell as one */
    bool is_single_characters;
} row_likeness;

/* Counts each character that is no cell as one. A reader sees only the next few bytes, which hold
 * any cell, so that a huge word is not read again from each of its characters. */
static int32_t rough_width(const ggi_grid_format *board, ggi_span word) {
    int32_t width = 0;
    for (int64_t value; !ggi_span_is_empty(word); width++) {
        ggi_span front = word;
        if (ggi_span_length(front) > 20)
            front.end = front.start + 20;
        if (ggi_span_is_empty(ggi_take(&word, board->read_cell(front, &value))))
            ggi_take_character(&word);
    }
    return width;
}

static bool is_same_word(ggi_span word, ggi_span other) {
    return ggi_span_length(word) == ggi_span_length(other) &&
           memcmp(word.start, other.start, ggi_span_length(word)) == 0;
}

static row_likeness likeness_of(const ggi_grid_format *board, ggi_span line) {
    row_likeness row = {.is_single_characters = true};
    ggi_span stray = {0};
    for (; !ggi_span_is_empty(line); row.words++) {
        ggi_span word = ggi_take_word(&line);
        ggi_span after_first = word;
        ggi_take_character(&after_first);
        row.is_single_characters &= ggi_span_is_empty(after_first);
        bool is_only_word = row.words == 0 && ggi_span_is_empty(line);
        bool is_cells = ggi_is_all_cells(board, word);
        row.cell_words += is_cells;
        row.repeats += stray.start && is_same_word(word, stray);
        if (!is_cells && !stray.start)
            stray = word;
        row.width += is_cells || is_only_word ? rough_width(board, word) : 1;
    }
    row.is_single_characters &= row.words > 1;
    return row;
}

/* As "2 4 wall 8" and "wall 2 wall" are, though they are prose. */
static bool is_mostly_cells(row_likeness row) {
    return row.cell_words > 0 && 2 * (row.cell_words + row.repeats) > row.words;
}

/* A rule drawn above or below a title, such as ===== or * * *. */
static bool is_ornament(ggi_span line) {
    char mark[] = {*line.start, ' ', '\0'};
    return strchr("=-~*#_+", *line.start) && ggi_span_count(line, mark) == ggi_span_length(line);
}

static bool has_lower_case(ggi_span line) {
    return ggi_span_count(line, "abcdefghijklmnopqrstuvwxyz") > 0;
}

/* It leaves out the cells, so that "[2" and "[4" are the same stray. */
static uint8_t digest_of_stray(const ggi_grid_format *board, ggi_span stray) {
    uint8_t digest = 0;
    while (!ggi_span_is_empty(stray)) {
        ggi_span byte = ggi_take(&stray, 1);
        if (!ggi_is_all_cells(board, byte))
            digest = (uint8_t)(31 * digest + (uint8_t)*byte.start);
    }
    return digest;
}

/* A stray is a word that is no cell, or such a character in a line of one word. A line whose strays
 * all stand in the lines above, as GBYR does below RGBY, is a row in marks that the game lacks.
 * `is_seen` tells the digests of those above, and gains this line's. */
static bool repeats_the_strays(const ggi_grid_format *board, ggi_span line, bool is_spaced,
                               bool *is_seen) {
    bool has_stray = false;
    bool has_new_stray = false;
    while (!ggi_span_is_empty(line)) {
        ggi_span part = is_spaced ? ggi_take_word(&line) : ggi_take_character(&line);
        if (ggi_is_all_cells(board, part))
            continue;
        has_stray = true;
        uint8_t digest = digest_of_stray(board, part);
        has_new_stray |= !is_seen[digest];
        is_seen[digest] = true;
    }
    return has_stray && !has_new_stray;
}

/* A row with a slip in it: most of its words are cells, or most of its characters, digits aside. */
static bool is_nearly_a_row(const ggi_grid_format *board, ggi_span line, row_likeness row) {
    if (row.cell_words == row.words || row.words > 1)
        return row.cell_words < row.words && is_mostly_cells(row);
    int32_t cells = 0;
    for (ggi_span rest = line; !ggi_span_is_empty(rest);) {
        ggi_span character = ggi_take_character(&rest);
        cells += !ggi_is_digit(*character.start) && ggi_is_all_cells(board, character);
    }
    return 2 * cells > row.width && !ggi_has_a_real_word(board, line);
}

/* The signs that the lines above the first key are a board. */
typedef struct board_signs {
    int32_t good_rows;  /* lines of good cells */
    int32_t plain_rows; /* lines since the last prose that could hardly be anything but rows */
    /* The last lines, as far up as they are equally wide and not prose. */
    struct {
        int32_t width, height;
        bool is_stray_seen[UINT8_MAX + 1];
        bool is_spaced;
        bool has_row;          /* one is cells or single characters, or nearly */
        bool has_doubtful_row; /* one is cells, but a title might have it too */
        bool has_word;
    } block;
} board_signs;

static void weigh_line(const ggi_grid_format *board, ggi_span line, board_signs *signs) {
    row_likeness row = likeness_of(board, line);
    bool is_cells = row.cell_words == row.words;
    bool is_title = is_cells && board->is_likelier_a_title && board->is_likelier_a_title(line);
    signs->good_rows += is_cells && !is_title;
    if (row.width != signs->block.width || (row.words > 1) != signs->block.is_spaced)
        memset(&signs->block, 0, sizeof signs->block);
    if ((ggi_is_prose(board, line) && !is_mostly_cells(row)) ||
        (!is_cells && row.words == 1 && is_ornament(line) && !signs->block.has_row)) {
        *signs = (board_signs){.good_rows = signs->good_rows};
        return;
    }
    int64_t number;
    bool is_number = ggi_span_to_number(line, &number) && *line.start != '0';
    bool is_row = (row.is_single_characters || (is_cells && !is_title)) && !is_ornament(line);
    signs->plain_rows +=
        is_row && row.width > 2 && (row.is_single_characters || !has_lower_case(line));
    signs->block.has_row |= is_row || is_nearly_a_row(board, line, row);
    signs->block.has_row |=
        repeats_the_strays(board, line, row.words > 1, signs->block.is_stray_seen) &&
        !is_ornament(line);
    signs->block.has_doubtful_row |= (is_cells || row.is_single_characters) && !is_number;
    signs->block.has_word |= ggi_has_a_real_word(board, line);
    signs->block.width = row.width;
    signs->block.is_spaced = row.words > 1;
    signs->block.height++;
}

static bool looks_like_a_board(const ggi_vocabulary *vocabulary, ggi_lines lines) {
    const ggi_field *fields = vocabulary->schema->fields;
    board_signs signs = {0};
    for (ggi_span line; ggi_next_line(&lines, &line);)
        weigh_line(vocabulary->grids, line, &signs);
    if (signs.good_rows >= fields[GGI_FIELD_HEIGHT].min || signs.plain_rows > 1)
        return true;
    return signs.block.height > 1 && signs.block.height >= fields[GGI_FIELD_HEIGHT].min &&
           signs.block.width >= fields[GGI_FIELD_WIDTH].min &&
           (signs.block.has_row || (signs.block.has_doubtful_row && !signs.block.has_word));
}

bool ggi_is_title_line(const ggi_grid_format *board, ggi_lines lines) {
    ggi_span line;
    if (!ggi_next_line(&lines, &line) || !ggi_is_prose(board, line))
        return false;
    row_likeness row = likeness_of(board, line);
    return !is_mostly_cells(row) || !ggi_next_line(&lines, &line) ||
           likeness_of(board, line).width > row.width;
}

static void skip_prose(const ggi_grid_format *board, ggi_lines *lines, const char *end) {
    for (ggi_span line; ggi_is_title_line(board, (ggi_lines){lines->next, end, 0});)
        ggi_next_line(lines, &line);
}

/* As in "Level 1: Jelly garden" and "World 2-3: The vault". */
static bool is_numbered_title(ggi_key key) {
    return key.kind == GGI_KEY_UNKNOWN && key.has_colon && ggi_ends_in_a_number(key.name);
}

/* One line of cells below the name of a grid may be the title's rule, or its author. */
static bool starts_with_rows(const ggi_vocabulary *vocabulary, size_t grid, ggi_lines lines) {
    int needed = vocabulary->schema->fields[GGI_FIELD_HEIGHT].min > 2 ? 2 : 1;
    for (ggi_span line; needed && ggi_next_line(&lines, &line); needed--)
        if (!ggi_is_all_cells(&vocabulary->grids[grid], line))
            return false;
    return needed == 0;
}

/* A title may be a grid's name, such as "Jelly", or start with the word "Title". */
static bool ends_the_title(const ggi_vocabulary *vocabulary, ggi_key key, ggi_lines below) {
    if (key.kind == GGI_KEY_GRID && !key.has_colon)
        return starts_with_rows(vocabulary, key.index, below);
    return key.kind != GGI_KEY_NONE && (key.kind != GGI_KEY_CALLERS || key.has_colon);
}

/* As "Level = 3" may, where the keys have colons. */
static bool may_be_a_title(const ggi_vocabulary *vocabulary, ggi_key key) {
    return key.kind == GGI_KEY_UNKNOWN && !key.has_colon &&
           !ggi_resembles_a_key(vocabulary, key.name);
}

/* The text from its first key on. */
static ggi_lines from_first_key(const ggi_vocabulary *vocabulary, ggi_lines lines) {
    ggi_lines doubtful = {0};
    ggi_lines below = lines;
    for (ggi_span line; ggi_next_line(&below, &line); lines = below) {
        ggi_key key = ggi_key_of(vocabulary, line);
        if (may_be_a_title(vocabulary, key))
            doubtful = doubtful.next ? doubtful : lines;
        else if (ends_the_title(vocabulary, key, below))
            return doubtful.next && !key.has_colon ? doubtful : lines;
    }
    return doubtful.next ? doubtful : below;
}

static bool has_board_key(const ggi_vocabulary *vocabulary, ggi_lines lines) {
    for (ggi_span line; ggi_next_line(&lines, &line);) {
        ggi_key key = ggi_key_of(vocabulary, line);
        if (key.kind == GGI_KEY_GRID && key.index == 0)
            return true;
    }
    return false;
}

void ggi_skip_title(const ggi_vocabulary *vocabulary, ggi_lines *lines) {
    ggi_lines below = *lines;
    ggi_span first;
    if (ggi_next_line(&below, &first) && is_numbered_title(ggi_key_of(vocabulary, first)))
        *lines = below;
    ggi_lines keys = from_first_key(vocabulary, *lines);
    ggi_lines above = {lines->next, keys.next, lines->lines_read};
    bool has_keys = keys.next < keys.end;
    if (has_keys && (has_board_key(vocabulary, keys) || !looks_like_a_board(vocabulary, above)))
        *lines = keys;
    else
        skip_prose(vocabulary->grids, lines, keys.next);
}
