/* Grids of cells in text. A game says what a cell looks like; core finds and measures the rows. */
#ifndef GGI_CORE_TEXT_GRID_H
#define GGI_CORE_TEXT_GRID_H

#include "text_scan.h"

typedef struct ggi_grid_format {
    const char *key;
    const char *cells; /* for errors; it follows "a cell is " */
    /* Reads one cell from the front of a word, which is not empty. Returns how many characters it
     * took, or 0 if they are no cell. The rest of the word is further cells. */
    size_t (*read_cell)(ggi_span word, int64_t *value);
    /* For a board: whether a line of good cells is more likely a title. May be NULL. */
    bool (*is_likelier_a_title)(ggi_span row);
    bool has_names; /* its cells are names that the text chooses, so a row may start like a key */
} ggi_grid_format;

/* How often a kind of separator stands before the cells of a row, among them, and after them. */
typedef struct ggi_mark_counts {
    size_t before, among, after;
} ggi_mark_counts;

/* The separators of a row, which show where a spreadsheet had blank cells. */
typedef struct ggi_row_spacing {
    ggi_span line;          /* raw */
    ggi_mark_counts commas; /* and semicolons */
    ggi_mark_counts tabs;
    ggi_span double_tab; /* the first gap among the cells that has two; line 0 if none */
    ggi_span ending;     /* the separators after the last cell */
} ggi_row_spacing;

/* A grid found in a text. Its rows are equally long and its cells well formed. */
typedef struct ggi_grid {
    const ggi_grid_format *format;
    ggi_span place; /* its key, or the first row of a bare grid */
    ggi_lines rows;
    int32_t last_line;
    ggi_row_spacing first_row;
    ggi_span blank_row; /* the first line of blank cells that follows a row; line 0 if none */
    bool has_gap;       /* whether another row follows that line */
    int32_t width;
    int32_t height; /* 0 if the text does not have this grid */
} ggi_grid;

typedef struct ggi_grid_cursor {
    const ggi_grid_format *format;
    ggi_lines rows;
    ggi_span row;
    ggi_span word;
    ggi_span cell; /* the last one read, for errors */
} ggi_grid_cursor;

/* Checks a row and counts its cells. */
gg_status ggi_grid_measure_row(const ggi_grid_format *format, ggi_span row, int32_t *width,
                               gg_error *error);

/* Adds a raw line that holds cells. `from` is the text from that line on. */
gg_status ggi_grid_add_row(ggi_grid *grid, ggi_span line, ggi_lines from, gg_error *error);

/* Notes a raw line that holds no cell, because it may be a row that was left blank. */
void ggi_grid_pass_empty_line(ggi_grid *grid, ggi_span line);

ggi_grid_cursor ggi_grid_open(const ggi_grid *grid);

/* The value of the next cell in reading order, of which there must be one. */
int64_t ggi_grid_next(ggi_grid_cursor *cursor);

/* The text of one cell, counted in reading order. */
ggi_span ggi_grid_cell(const ggi_grid *grid, size_t cell);

#endif
