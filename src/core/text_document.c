#include "text_document.h"

#include "text_value.h"

#include <string.h>

static bool has_colon(ggi_span line) {
    return memchr(line.start, ':', ggi_span_length(line)) != NULL;
}

static ggi_span first_name(ggi_span line) {
    return ggi_take_name(&line);
}

/* The slot for the value of that key, or NULL. */
static ggi_span *find_value(ggi_document *document, ggi_span key) {
    for (size_t i = 0; i < document->schema->field_count; i++)
        if (ggi_span_is(key, document->schema->fields[i].name))
            return &document->values[i];
    return ggi_span_is(key, "preset") ? &document->preset : NULL;
}

static ggi_grid *find_grid(ggi_document *document, ggi_span key) {
    for (size_t i = 0; i < document->grid_count; i++)
        if (ggi_span_is(key, document->grids[i].format->key))
            return &document->grids[i];
    return NULL;
}

/* The names of layers are everyday words, so "Jelly garden" passes as a title. */
static bool is_key_without_colon(ggi_document *document, ggi_span line) {
    ggi_span key = first_name(line);
    const ggi_grid *grid = find_grid(document, key);
    return find_value(document, key) || grid == &document->grids[0] ||
           (grid && key.end == line.end);
}

/* Lines above the first key are a title, unless they are the only board that the text has. */
static bool has_title(const ggi_document *document, ggi_lines lines) {
    const ggi_grid_format *board = document->grids[0].format;
    bool has_key = false;
    int64_t rows_above = 0;
    for (ggi_span line; ggi_next_line(&lines, &line);) {
        int32_t width;
        if (has_colon(line) && ggi_span_is(first_name(line), board->key))
            return true;
        has_key |= has_colon(line);
        rows_above += !has_key && ggi_grid_measure_row(board, line, &width, NULL) == GG_OK;
    }
    return has_key && rows_above < document->schema->fields[GGI_FIELD_HEIGHT].min;
}

static gg_status unknown_key(const ggi_document *document, ggi_span key, gg_error *error) {
    gg_status status = GGI_FAIL_AT(error, key, "unknown key '%.*s'; use preset", GGI_QUOTE(key));
    for (size_t i = 0; i < document->schema->field_count; i++)
        ggi_error_append(error, " %s", document->schema->fields[i].name);
    for (size_t i = 0; i < document->grid_count; i++)
        ggi_error_append(error, " %s", document->grids[i].format->key);
    return status;
}

/* Reads a line with a colon. `open` becomes the grid whose rows follow, or NULL. */
static gg_status read_key(ggi_document *document, ggi_span line, ggi_grid **open, gg_error *error) {
    size_t colon =
        (size_t)((const char *)memchr(line.start, ':', ggi_span_length(line)) - line.start);
    ggi_span key = ggi_take(&line, colon);
    ggi_take(&line, 1);
    ggi_take_separators(&line);
    while (!ggi_span_is_empty(key) && (key.end[-1] == ' ' || key.end[-1] == '\t'))
        key.end--;
    *open = find_grid(document, key);
    ggi_span *slot = *open ? &(*open)->place : find_value(document, key);
    if (!slot)
        return unknown_key(document, key, error);
    if (slot->line)
        return GGI_FAIL_AT(error, key, "%.*s is given twice; the first is on line %d",
                           GGI_QUOTE(key), (int)slot->line);
    if (*open && !ggi_span_is_empty(line))
        return GGI_FAIL_AT(error, line, "the rows of %.*s start on the line below its key",
                           GGI_QUOTE(key));
    *slot = *open ? key : line;
    return GG_OK;
}

/* `from` is the text from this row on. */
static gg_status add_row(const ggi_schema *schema, ggi_grid *grid, ggi_span row, ggi_lines from,
                         gg_error *error) {
    int32_t width;
    gg_status status = ggi_grid_measure_row(grid->format, row, &width, error);
    if (status != GG_OK)
        return status;
    if (grid->height++ == 0) {
        grid->rows = from;
        grid->width = width;
    }
    if (width != grid->width)
        return GGI_FAIL_AT(error, row,
                           "this row has %d cells, but the first row of the %s grid has %d",
                           (int)width, grid->format->key, (int)grid->width);
    const ggi_field *height = &schema->fields[GGI_FIELD_HEIGHT];
    if (!ggi_field_admits(&schema->fields[GGI_FIELD_WIDTH], width, error))
        return ggi_error_blame(error, row.line, row.column);
    if (grid->height > height->max)
        return GGI_FAIL_AT(error, row, "the %s grid has more than %d rows", grid->format->key,
                           (int)height->max);
    return GG_OK;
}

/* Rows that no key announces are the board. */
static gg_status open_bare_board(ggi_document *document, ggi_span row, ggi_grid **open,
                                 gg_error *error) {
    *open = &document->grids[0];
    if ((*open)->place.line)
        return GGI_FAIL_AT(error, row,
                           "'%.*s' belongs to no grid; write 'key: value', or // before a comment",
                           GGI_QUOTE(row));
    (*open)->place = row;
    return GG_OK;
}

gg_status ggi_document_parse(ggi_document *document, ggi_lines lines, gg_error *error) {
    bool in_title = has_title(document, lines);
    ggi_grid *open = NULL;
    ggi_span line = {.line = 1, .column = 1};
    ggi_lines from = lines;
    if (!ggi_next_line(&from, &line))
        return GGI_FAIL_AT(error, ggi_document_place(document, ""),
                           "the text is empty; it needs a grid or a 'key: value'");
    gg_status status = GG_OK;
    for (from = lines; status == GG_OK && ggi_next_line(&lines, &line); from = lines) {
        if (has_colon(line)) {
            in_title = false;
            status = read_key(document, line, &open, error);
        } else if (is_key_without_colon(document, line)) {
            ggi_span key = first_name(line);
            status = GGI_FAIL_AT(error, key, "the key %.*s needs a colon after it", GGI_QUOTE(key));
        } else if (!in_title) {
            if (!open)
                status = open_bare_board(document, line, &open, error);
            if (status == GG_OK)
                status = add_row(document->schema, open, line, from, error);
        }
    }
    return status;
}

/* The first grid sets a side that no key gives; everything else must agree with it. */
static gg_status fit_side(const ggi_document *document, const ggi_grid *grid, bool is_first,
                          size_t side, void *rules, gg_error *error) {
    const ggi_field *field = &document->schema->fields[side];
    int32_t length = side == GGI_FIELD_WIDTH ? grid->width : grid->height;
    if (is_first && !document->values[side].line) {
        if (!ggi_field_admits(field, length, error))
            return ggi_error_blame(error, grid->place.line, grid->place.column);
        ggi_field_set(field, rules, 0, length);
    }
    int64_t expected = ggi_field_get(field, rules, 0);
    if (length != expected)
        return GGI_FAIL_AT(error, grid->place, "the %s grid has a %s of %d, but the %s is %d",
                           grid->format->key, field->name, (int)length, field->name, (int)expected);
    return GG_OK;
}

static gg_status fit_grids(const ggi_document *document, void *rules, gg_error *error) {
    gg_status status = GG_OK;
    bool is_first = true;
    for (size_t i = 0; status == GG_OK && i < document->grid_count; i++) {
        const ggi_grid *grid = &document->grids[i];
        if (!grid->place.line)
            continue;
        if (grid->height == 0)
            return GGI_FAIL_AT(error, grid->place, "the %s grid has no rows", grid->format->key);
        status = fit_side(document, grid, is_first, GGI_FIELD_WIDTH, rules, error);
        if (status == GG_OK)
            status = fit_side(document, grid, is_first, GGI_FIELD_HEIGHT, rules, error);
        is_first = false;
    }
    return status;
}

gg_status ggi_document_rules(const ggi_document *document, void *rules, gg_error *error) {
    const ggi_schema *schema = document->schema;
    memcpy(rules, schema->presets[0].rules, schema->rules_size);
    gg_status status = GG_OK;
    if (document->preset.line)
        status = ggi_read_preset(schema, document->preset, rules, error);
    for (size_t i = 0; status == GG_OK && i < schema->field_count; i++)
        if (document->values[i].line)
            status = ggi_read_field(&schema->fields[i], document->values[i], rules, error);
    return status == GG_OK ? fit_grids(document, rules, error) : status;
}

ggi_span ggi_document_place(const ggi_document *document, const char *field_name) {
    for (size_t i = 0; i < document->schema->field_count; i++)
        if (document->values[i].line && strcmp(document->schema->fields[i].name, field_name) == 0)
            return document->values[i];
    if (document->grids[0].place.line)
        return document->grids[0].place;
    return (ggi_span){.line = 1, .column = 1};
}
