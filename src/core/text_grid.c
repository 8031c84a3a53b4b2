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

static ggi_row_spacing spacing_of(ggi_span line) {
    ggi_row_spacing row = {.line = line};
    ggi_span rest = ggi_without_comment(line);
    ggi_span gap = ggi_take_separators(&rest);
    row.commas.before = ggi_span_count(gap, ",;");
    row.tabs.before = ggi_span_count(gap, "\t");
    while (!ggi_span_is_empty(rest)) {
        row.commas.among += row.commas.after;
        row.tabs.among += row.tabs.after;
        if (row.tabs.after > 1 && !row.double_tab.line)
            row.double_tab = row.ending;
        ggi_take_bare_word(&rest);
        row.ending = ggi_take_separators(&rest);
        row.commas.after = ggi_span_count(row.ending, ",;");
        row.tabs.after = ggi_span_count(row.ending, "\t");
    }
    return row;
}

static size_t all_marks(ggi_mark_counts marks) {
    return marks.before + marks.among + marks.after;
}

/* Tabs also indent and align. But a spreadsheet puts as many on every line, and aligning gives more
 * of them only to a shorter cell. Finds a gap that has more than the other row's for another
 * reason, and so holds a blank cell; on line 0 if none. */
static ggi_span surplus_tabs(const ggi_row_spacing *row, const ggi_row_spacing *other) {
    if (!row->tabs.among || all_marks(row->tabs) != all_marks(other->tabs))
        return (ggi_span){0};
    ggi_span rest = ggi_without_comment(row->line);
    ggi_span other_rest = ggi_without_comment(other->line);
    for (bool is_shorter = false;;) {
        ggi_span gap = ggi_take_separators(&rest);
        size_t tabs = ggi_span_count(gap, "\t");
        size_t other_tabs = ggi_span_count(ggi_take_separators(&other_rest), "\t");
        if (tabs != other_tabs || ggi_span_is_empty(rest))
            return tabs > other_tabs && !is_shorter ? gap : (ggi_span){0};
        is_shorter = ggi_span_length(ggi_take_bare_word(&rest)) <
                     ggi_span_length(ggi_take_bare_word(&other_rest));
    }
}

/* The comma or semicolon that has `skipped` others before it. */
static ggi_span find_comma(ggi_span line, size_t skipped) {
    ggi_span mark = line;
    for (size_t seen = 0; seen <= skipped; seen += ggi_span_count(mark, ",;"))
        mark = ggi_take_character(&line);
    return mark;
}

/* The blank cell that shifts a row's cells further right than the other's; on line 0 if none. */
static ggi_span shifting_blank(const ggi_row_spacing *row, const ggi_row_spacing *other) {
    if (row->commas.before > other->commas.before)
        return find_comma(row->line, other->commas.before);
    return surplus_tabs(row, other);
}

/* The blank cell that leaves a row shorter than the other; on line 0 if none. */
static ggi_span missing_cell(const ggi_row_spacing *row, const ggi_row_spacing *other) {
    bool ends_in_blank = row->commas.after > other->commas.after ||
                         (other->tabs.among && row->tabs.after > other->tabs.after);
    return ends_in_blank && !row->double_tab.line ? row->ending : row->double_tab;
}

static gg_status check_against_first_row(const ggi_grid *grid, const ggi_row_spacing *row,
                                         int32_t width, gg_error *error) {
    const ggi_row_spacing *first = &grid->first_row;
    ggi_span blank = shifting_blank(first, row);
    if (!blank.line)
        blank = shifting_blank(row, first);
    if (!blank.line && width != grid->width)
        blank = width < grid->width ? missing_cell(row, first) : missing_cell(first, row);
    if (blank.line)
        return blank_cell(grid->format, blank, error);
    if (width == grid->width)
        return GG_OK;
    ggi_span cells = ggi_trimmed(row->line);
    return GGI_FAIL_AT(error, cells,
                       "this row has %d cells, but the first row of the %s grid has %d", (int)width,
                       grid->format->key, (int)grid->width);
}

gg_status ggi_grid_add_row(ggi_grid *grid, ggi_span line, ggi_lines from, gg_error *error) {
    int32_t width;
    gg_status status = ggi_check_quotes(line, true, error);
    if (status == GG_OK)
        status = ggi_grid_measure_row(grid->format, ggi_trimmed(line), &width, error);
    if (status != GG_OK)
        return status;
    ggi_row_spacing row = spacing_of(line);
    grid->last_line = line.line;
    grid->has_gap = grid->blank_row.line != 0;
    if (grid->height++ > 0)
        return check_against_first_row(grid, &row, width, error);
    grid->rows = from;
    grid->first_row = row;
    grid->width = width;
    return GG_OK;
}

void ggi_grid_pass_empty_line(ggi_grid *grid, ggi_span line) {
    const ggi_row_spacing *first = &grid->first_row;
    if (grid->blank_row.line || ggi_without_comment(line).end < line.end)
        return;
    if ((first->commas.among && ggi_span_count(line, ",;")) ||
        (first->tabs.among && ggi_span_count(line, "\t") == all_marks(first->tabs)))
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

ggi_span ggi_grid_cell(const ggi_grid *grid, size_t cell) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t i = 0; i <= cell; i++)
        ggi_grid_next(&cursor);
    return cursor.cell;
}
