#include "text_document.h"

#include "text_title.h"
#include "text_value.h"

#include <string.h>

typedef struct document_parser {
    ggi_document *document;
    ggi_grid *open;       /* the grid whose rows follow, or NULL */
    bool in_callers_grid; /* the rows that follow are skipped */
    bool takes_prose;     /* the title may go on, since no rule has had its colon yet */
    bool has_content;
} document_parser;

/* Where a known key is noted. */
static ggi_span *slot_of(ggi_document *document, const ggi_key *key) {
    switch (key->kind) {
    case GGI_KEY_FIELD:
        return &document->values[key->index];
    case GGI_KEY_GRID:
        return &document->grids[key->index].place;
    case GGI_KEY_EXTRA:
        return &document->extras[key->index].value;
    default:
        return &document->preset;
    }
}

/* Counts a line of an extra key, and tells whether it may follow the ones before. */
static bool repeats_an_extra(ggi_document *document, const ggi_key *key, ggi_lines from) {
    ggi_extra *extra = &document->extras[key->index];
    if (extra->count++ > 0)
        return document->vocabulary->extras[key->index].may_repeat;
    extra->from = from;
    return false;
}

static gg_status read_key(document_parser *parser, const ggi_key *key, ggi_span line,
                          ggi_lines from, gg_error *error) {
    ggi_document *document = parser->document;
    parser->open = key->kind == GGI_KEY_GRID ? &document->grids[key->index] : NULL;
    parser->in_callers_grid = key->kind == GGI_KEY_CALLERS && ggi_span_is_empty(key->value) &&
                              !ggi_span_is(key->name, "title");
    parser->has_content |= key->has_colon || key->kind != GGI_KEY_CALLERS;
    if (key->kind == GGI_KEY_CALLERS)
        return GG_OK;
    if (key->kind == GGI_KEY_UNKNOWN)
        return ggi_refuse_key(document->vocabulary, key->name, error);
    parser->takes_prose &= !key->has_colon;
    if (key->kind == GGI_KEY_EXTRA && repeats_an_extra(document, key, from))
        return ggi_check_quotes(line, false, error);
    ggi_span *slot = slot_of(document, key);
    if (parser->open && !key->has_colon)
        return GGI_FAIL_AT(error, key->name, "the key %.*s needs a colon after it",
                           GGI_QUOTE(key->name));
    if (slot->line)
        return GGI_FAIL_AT(error, key->name, "%.*s is given twice; the first is on line %d",
                           GGI_QUOTE(key->name), (int)slot->line);
    if (parser->open && !ggi_span_is_empty(key->value))
        return GGI_FAIL_AT(error, key->value, "the rows of %.*s start on the line below its key",
                           GGI_QUOTE(key->name));
    *slot = parser->open ? key->name : key->value;
    return ggi_check_quotes(line, false, error);
}

/* A first row that is too short may have a blank cell, which only the second row shows. */
static gg_status check_grid_size(const ggi_schema *schema, const ggi_grid *grid, ggi_span row,
                                 gg_error *error) {
    const ggi_field *width = &schema->fields[GGI_FIELD_WIDTH];
    const ggi_field *height = &schema->fields[GGI_FIELD_HEIGHT];
    if ((grid->height > 1 || grid->width > width->max) &&
        !ggi_field_admits(width, grid->width, error)) {
        ggi_span first = ggi_trimmed(grid->first_row.line);
        return ggi_error_blame(error, first.line, first.column);
    }
    if (grid->height > height->max)
        return GGI_FAIL_AT(error, row, "the %s grid has more than %d rows", grid->format->key,
                           (int)height->max);
    return GG_OK;
}

/* Rows that no key announces are the board. `from` is the text from this raw line on. */
static gg_status read_row(document_parser *parser, ggi_span line, ggi_lines from, gg_error *error) {
    ggi_grid *board = &parser->document->grids[0];
    ggi_span row = ggi_trimmed(line);
    if (!parser->open) {
        if (board->place.line)
            return GGI_FAIL_AT(
                error, row, "'%.*s' belongs to no grid; write 'key: value', or // before a comment",
                GGI_QUOTE(row));
        board->place = row;
        parser->open = board;
        parser->has_content = true;
        parser->takes_prose = false;
    }
    gg_status status = ggi_grid_add_row(parser->open, line, from, error);
    if (status != GG_OK)
        return status;
    return check_grid_size(parser->document->vocabulary->schema, parser->open, row, error);
}

/* Whether the line is the row that a grid of names needs next, whatever word it starts with. */
static bool is_a_row_of_names(const document_parser *parser, ggi_span words) {
    const ggi_grid *grid = parser->open;
    int32_t width;
    if (!grid || !grid->format->has_names ||
        ggi_grid_measure_row(grid->format, words, &width, NULL) != GG_OK)
        return false;
    return !grid->height ||
           (width == grid->width && grid->height != parser->document->grids[0].height);
}

static gg_status read_line(document_parser *parser, ggi_span line, ggi_lines from,
                           gg_error *error) {
    const ggi_vocabulary *vocabulary = parser->document->vocabulary;
    ggi_span words = ggi_trimmed(line);
    if (ggi_span_is_empty(words)) {
        if (parser->open)
            ggi_grid_pass_empty_line(parser->open, line);
        return GG_OK;
    }
    if (is_a_row_of_names(parser, words))
        return read_row(parser, line, from, error);
    ggi_key key = ggi_key_of(vocabulary, words);
    if (parser->in_callers_grid && !key.has_colon && key.kind >= GGI_KEY_CALLERS)
        return GG_OK;
    if (key.kind != GGI_KEY_NONE)
        return read_key(parser, &key, line, from, error);
    if (parser->takes_prose && parser->has_content && ggi_is_title_line(vocabulary->grids, from))
        return GG_OK;
    return read_row(parser, line, from, error);
}

/* A spreadsheet may name its separator on the first line, as in "sep=;". */
static gg_status skip_separator_line(ggi_lines *lines, gg_error *error) {
    ggi_lines below = *lines;
    ggi_span line;
    if (!ggi_next_line(&below, &line) || ggi_span_length(line) < 4 || ggi_span_length(line) > 5 ||
        !ggi_span_is(ggi_take(&line, 4), "sep="))
        return GG_OK;
    if (!ggi_span_is_empty(line))
        return GGI_FAIL_AT(error, line,
                           "'%.*s' cannot separate cells; use commas, semicolons, tabs or spaces",
                           GGI_QUOTE(line));
    *lines = below;
    return GG_OK;
}

gg_status ggi_document_parse(ggi_document *document, const ggi_vocabulary *vocabulary,
                             ggi_lines lines, gg_error *error) {
    *document = (ggi_document){.vocabulary = vocabulary};
    for (size_t i = 0; i < vocabulary->grid_count; i++)
        document->grids[i].format = &vocabulary->grids[i];
    gg_status status = skip_separator_line(&lines, error);
    if (status != GG_OK)
        return status;
    ggi_lines from = lines;
    ggi_span line;
    if (!ggi_next_line(&from, &line))
        return GGI_FAIL_AT(error, ggi_document_place(document, ""),
                           "the text is empty; it needs a grid or a 'key: value'");
    ggi_span first = line;
    ggi_skip_title(vocabulary, &lines);
    document_parser parser = {.document = document, .takes_prose = true};
    for (from = lines; status == GG_OK && ggi_next_raw_line(&lines, &line); from = lines)
        status = read_line(&parser, line, from, error);
    if (status == GG_OK && !parser.has_content)
        return GGI_FAIL_AT(error, first,
                           "the text has only a title; it needs a grid or a 'key: value'");
    return status;
}

/* A blank row is mere spacing if the height, or a grid that has no blank row, says so. */
static gg_status check_for_a_gap(const ggi_document *document, const ggi_grid *grid,
                                 const void *rules, gg_error *error) {
    const ggi_field *height = &document->vocabulary->schema->fields[GGI_FIELD_HEIGHT];
    if (!grid->has_gap || (document->values[GGI_FIELD_HEIGHT].line &&
                           ggi_field_get(height, rules, 0) == grid->height))
        return GG_OK;
    for (size_t i = 0; i < document->vocabulary->grid_count; i++)
        if (!document->grids[i].has_gap && document->grids[i].height == grid->height)
            return GG_OK;
    return GGI_FAIL_AT(error, grid->blank_row,
                       "a row of the %s grid is blank; remove it or fill it in: a cell is %s",
                       grid->format->key, grid->format->cells);
}

/* The first grid sets a side that no key gives; everything else must agree with it. */
static gg_status fit_side(const ggi_document *document, const ggi_grid *grid, bool is_first,
                          size_t side, void *rules, gg_error *error) {
    const ggi_field *field = &document->vocabulary->schema->fields[side];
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
    for (size_t i = 0; status == GG_OK && i < document->vocabulary->grid_count; i++) {
        const ggi_grid *grid = &document->grids[i];
        if (!grid->place.line)
            continue;
        if (grid->height == 0)
            return GGI_FAIL_AT(error, grid->place, "the %s grid has no rows", grid->format->key);
        status = check_for_a_gap(document, grid, rules, error);
        if (status == GG_OK)
            status = fit_side(document, grid, is_first, GGI_FIELD_WIDTH, rules, error);
        if (status == GG_OK)
            status = fit_side(document, grid, is_first, GGI_FIELD_HEIGHT, rules, error);
        is_first = false;
    }
    return status;
}

gg_status ggi_document_rules(const ggi_document *document, void *rules, gg_error *error) {
    const ggi_schema *schema = document->vocabulary->schema;
    memcpy(rules, schema->presets[0].rules, schema->rules_size);
    gg_status status = GG_OK;
    if (document->preset.line)
        status = ggi_read_preset(schema, document->preset, rules, error);
    for (size_t i = 0; status == GG_OK && i < schema->field_count; i++)
        if (document->values[i].line)
            status = ggi_read_field(&schema->fields[i], document->values[i], rules, error);
    return status == GG_OK ? fit_grids(document, rules, error) : status;
}

static bool is_in_a_grid(const ggi_document *document, int32_t line) {
    for (size_t i = 0; i < document->vocabulary->grid_count; i++)
        if (line >= document->grids[i].place.line && line <= document->grids[i].last_line)
            return true;
    return false;
}

bool ggi_document_next_extra(const ggi_document *document, size_t index, ggi_extra *left,
                             ggi_key *key) {
    for (ggi_span line; left->count && ggi_next_line(&left->from, &line);) {
        *key = ggi_key_of(document->vocabulary, line);
        if (key->kind == GGI_KEY_EXTRA && key->index == index &&
            !is_in_a_grid(document, line.line)) {
            left->count--;
            return true;
        }
    }
    return false;
}

ggi_span ggi_document_place(const ggi_document *document, const char *field_name) {
    for (size_t i = 0; i < document->vocabulary->schema->field_count; i++)
        if (document->values[i].line &&
            strcmp(document->vocabulary->schema->fields[i].name, field_name) == 0)
            return document->values[i];
    if (document->grids[0].place.line)
        return document->grids[0].place;
    return (ggi_span){.line = 1, .column = 1};
}
