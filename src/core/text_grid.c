#include "text_grid.h"

static gg_status blank_cell(const ggi_grid_format *format, ggi_span place, gg_error *error) {
    return GGI_FAIL_AT(error, place, "a cell of the %s grid is blank; a cell is %s", format->key,
                       format->cells);
}

static gg_status unreadable_cell(const ggi_grid_format *format, ggi_span word, gg_error *error) {
    ggi_span shown = word;
    if ((uint8_t)*word.start >= 0x80)
        shown = ggi_take_character(&word);
    gg_status status = GGI_FAIL_AT(error, shown, "cannot read '%.*s'", GGI_QUOTE(shown));
    ggi_name_stray_character(error, shown);
    ggi_error_append(error, " in the %s grid; a cell is %s", format->key, format->cells);
    return status;
}

static gg_status count_cells(const ggi_grid_format *format, ggi_span word, int32_t *count,
                             gg_error *error) {
    while (!ggi_span_is_empty(word)) {
        int64_t value;
        size_t length = format->read_cell(word, &value);
        if (length == 0)
            return unreadable_cell(format, word, error);
        ggi_take(&word, length);
        ++*count;
    }
    return GG_OK;
}

gg_status ggi_grid_measure_row(const ggi_grid_format *format, ggi_span row, int32_t *width,
                               gg_error *error) {
    *width = 0;
    while (!ggi_span_is_empty(row)) {
        gg_status status = count_cells(format, ggi_take_bare_word(&row), width, error);
        if (status != GG_OK)
            return status;
        /* A spreadsheet's blank cell shows as two commas, or as a pair of quotes of its own. */
        ggi_span gap = ggi_take_separators(&row);
        if (ggi_span_count(gap, ",;") > 1 || ggi_span_count(gap, "\"") > 3)
            return blank_cell(format, gap, error);
    }
    return GG_OK;
}

/* How many of those marks a raw line has: before its first cell, among its cells, and in all. */
static size_t marks_before(ggi_span line, const char *marks) {
    return ggi_span_count(ggi_take_separators(&line), marks);
}

static size_t marks_among(ggi_span line, const char *marks) {
    return ggi_span_count(ggi_trimmed(line), marks);
}

static size_t marks_in_all(ggi_span line, const char *marks) {
    return ggi_span_count(ggi_without_comment(line), marks);
}

/* Finds two tabs between cells. Failing that, `gap` is what follows the last cell. */
static bool find_double_tab(ggi_span line, ggi_span *gap) {
    ggi_span rest = ggi_without_comment(line);
    *gap = ggi_take_separators(&rest);
    while (!ggi_span_is_empty(rest)) {
        ggi_take_bare_word(&rest);
        *gap = ggi_take_separators(&rest);
        if (ggi_span_count(*gap, "\t") > 1 && !ggi_span_is_empty(rest))
            return true;
    }
    return false;
}

/* Tabs also indent and align. A spreadsheet puts one after each field but the last, on every line.
 */
static bool are_tab_separated(ggi_span line, ggi_span other) {
    ggi_span gap;
    return marks_among(line, "\t") && marks_in_all(line, "\t") == marks_in_all(other, "\t") &&
           !find_double_tab(line, &gap) && !find_double_tab(other, &gap);
}

/* Finds the blank cell by which one raw line starts further right than the other. */
static bool find_leading_blank(ggi_span line, ggi_span other, ggi_span *blank) {
    bool by_tabs =
        marks_before(line, "\t") > marks_before(other, "\t") && are_tab_separated(line, other);
    const char *marks = by_tabs ? "\t" : ",;";
    size_t shared = marks_before(other, marks);
    if (marks_before(line, marks) <= shared)
        return false;
    for (size_t seen = 0; seen <= shared; seen += ggi_span_count(*blank, marks))
        *blank = ggi_take_character(&line);
    return true;
}

/* Finds the blank cell that leaves a raw line shorter than the other. */
static bool find_missing_cell(ggi_span line, ggi_span other, ggi_span *blank) {
    if (find_double_tab(line, blank))
        return true;
    if (!marks_among(other, ",;\t") || marks_in_all(line, ",;\t") < marks_in_all(other, ",;\t"))
        return false;
    if (marks_before(line, "\t") > marks_before(other, "\t"))
        *blank = ggi_take_separators(&line);
    return ggi_span_count(*blank, ",;\t") > 0;
}

static gg_status check_against_first_row(const ggi_grid *grid, ggi_span line, int32_t width,
                                         gg_error *error) {
    ggi_span first = grid->first_row;
    ggi_span blank = line;
    if (find_leading_blank(first, line, &blank) || find_leading_blank(line, first, &blank) ||
        (width < grid->width && find_missing_cell(line, first, &blank)) ||
        (width > grid->width && find_missing_cell(first, line, &blank)))
        return blank_cell(grid->format, blank, error);
    if (width == grid->width)
        return GG_OK;
    ggi_span row = ggi_trimmed(line);
    return GGI_FAIL_AT(error, row, "this row has %d cells, but the first row of the %s grid has %d",
                       (int)width, grid->format->key, (int)grid->width);
}

gg_status ggi_grid_add_row(ggi_grid *grid, ggi_span line, ggi_lines from, gg_error *error) {
    int32_t width;
    gg_status status = ggi_check_quotes(line, true, error);
    if (status == GG_OK)
        status = ggi_grid_measure_row(grid->format, ggi_trimmed(line), &width, error);
    if (status != GG_OK)
        return status;
    grid->has_gap = grid->blank_row.line != 0;
    if (grid->height++ > 0)
        return check_against_first_row(grid, line, width, error);
    grid->rows = from;
    grid->first_row = line;
    grid->width = width;
    grid->commas = marks_among(line, ",;");
    grid->tabs = marks_among(line, "\t") ? marks_in_all(line, "\t") : 0;
    return GG_OK;
}

void ggi_grid_pass_empty_line(ggi_grid *grid, ggi_span line) {
    if (grid->blank_row.line || ggi_without_comment(line).end < line.end)
        return;
    if ((grid->commas && ggi_span_count(line, ",;")) ||
        (grid->tabs && ggi_span_count(line, "\t") == grid->tabs))
        grid->blank_row = line;
}

ggi_grid_cursor ggi_grid_open(const ggi_grid *grid) {
    return (ggi_grid_cursor){.format = grid->format, .rows = grid->rows};
}

int64_t ggi_grid_next(ggi_grid_cursor *cursor) {
    if (ggi_span_is_empty(cursor->word)) {
        if (ggi_span_is_empty(cursor->row))
            ggi_next_line(&cursor->rows, &cursor->row);
        cursor->word = ggi_take_word(&cursor->row);
    }
    int64_t value = 0;
    cursor->cell = ggi_take(&cursor->word, cursor->format->read_cell(cursor->word, &value));
    return value;
}
