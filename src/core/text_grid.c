#include "text_grid.h"

/* A blank spreadsheet cell shows as two commas. Skipping it would shift the rest of the row. */
static bool hides_a_cell(ggi_span separators) {
    size_t marks = 0;
    for (const char *letter = separators.start; letter < separators.end; letter++)
        marks += *letter == ',' || *letter == ';';
    return marks > 1;
}

static gg_status count_cells(const ggi_grid_format *format, ggi_span word, int32_t *count,
                             gg_error *error) {
    while (!ggi_span_is_empty(word)) {
        int64_t value;
        size_t length = format->read_cell(word, &value);
        if (length == 0)
            return GGI_FAIL_AT(error, word, "cannot read '%.*s' in the %s grid; a cell is %s",
                               GGI_QUOTE(word), format->key, format->cells);
        ggi_take(&word, length);
        ++*count;
    }
    return GG_OK;
}

gg_status ggi_grid_measure_row(const ggi_grid_format *format, ggi_span row, int32_t *width,
                               gg_error *error) {
    *width = 0;
    while (!ggi_span_is_empty(row)) {
        ggi_span gap = row;
        ggi_span word = ggi_take_word(&row);
        gg_status status = count_cells(format, word, width, error);
        if (status != GG_OK)
            return status;
        ggi_take(&gap, ggi_span_length(word));
        gap.end = row.start;
        if (hides_a_cell(gap))
            return GGI_FAIL_AT(error, gap, "a cell of the %s grid is blank; a cell is %s",
                               format->key, format->cells);
    }
    return GG_OK;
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
