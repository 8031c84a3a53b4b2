#include "text_write.h"

static void write_bits(const ggi_field *field, int64_t bits, ggi_writer *writer) {
    for (size_t bit = 0; field->labels[bit]; bit++) {
        if (bits >> bit & 1) {
            ggi_put_byte(writer, ' ');
            ggi_put_text(writer, field->labels[bit]);
        }
    }
}

static void write_elements(const ggi_field *field, const void *rules, ggi_writer *writer) {
    size_t count = field->count;
    while (field->is_open_ended && count > 1 && ggi_field_get(field, rules, count - 1) == 0)
        count--;
    const char *separator = " ";
    for (size_t element = 0; element < count; element++) {
        int64_t value = ggi_field_get(field, rules, element);
        if (field->labels && value == 0)
            continue;
        ggi_put_text(writer, separator);
        separator = ", ";
        if (field->labels) {
            ggi_put_text(writer, field->labels[element]);
            ggi_put_byte(writer, ' ');
        }
        if (field->choices)
            ggi_put_text(writer, field->choices[value]);
        else
            ggi_put_number(writer, value);
    }
}

static void write_field(const ggi_field *field, const void *rules, ggi_writer *writer) {
    ggi_put_text(writer, field->name);
    ggi_put_byte(writer, ':');
    if (field->labels && field->count == 1)
        write_bits(field, ggi_field_get(field, rules, 0), writer);
    else
        write_elements(field, rules, writer);
    ggi_put_byte(writer, '\n');
}

/* A rule that is off, and off by default, goes unsaid. */
static void write_rules(const ggi_schema *schema, const void *rules, ggi_writer *writer) {
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        if (!ggi_field_is_zero(field, rules) || !ggi_field_is_zero(field, schema->presets[0].rules))
            write_field(field, rules, writer);
    }
}

static size_t cell_length(const ggi_game *game, ggi_cell_writer *write_cell, size_t cell) {
    ggi_writer counter = {0};
    write_cell(game, cell, &counter);
    return counter.length;
}

void ggi_write_grid(const ggi_game *game, const char *key, ggi_cell_writer *write_cell,
                    ggi_writer *writer) {
    size_t widest = 0;
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++) {
        size_t length = cell_length(game, write_cell, cell);
        widest = length > widest ? length : widest;
    }
    ggi_put_text(writer, key);
    ggi_put_text(writer, ":\n");
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++) {
        size_t next_column = writer->length + widest + 1;
        write_cell(game, cell, writer);
        if ((cell + 1) % (size_t)game->width == 0)
            ggi_put_byte(writer, '\n');
        else
            while (writer->length < next_column)
                ggi_put_byte(writer, ' ');
    }
}

void ggi_write_layer(const ggi_game *game, const char *key, ggi_cell_writer *write_cell,
                     ggi_writer *writer) {
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++) {
        uint8_t first = '.';
        write_cell(game, cell, &(ggi_writer){&first, 1, 0});
        if (first != '.') {
            ggi_write_grid(game, key, write_cell, writer);
            return;
        }
    }
}

gg_status ggi_to_text(const ggi_game *game, const void *rules, ggi_grids_writer *write_grids,
                      char *buffer, size_t capacity, size_t *length) {
    if (!game || !ggi_output_is_valid(buffer, capacity, length))
        return GG_ERR_ARGUMENT;
    ggi_writer writer = {(uint8_t *)buffer, capacity, 0};
    write_rules(game->ops->schema, rules ? rules : game + 1, &writer);
    write_grids(game, &writer);
    ggi_put_byte(&writer, '\0');
    /* Half a text could read as a whole one with a smaller board. */
    if (capacity && writer.length > capacity)
        buffer[0] = '\0';
    return ggi_output_status(buffer, capacity, writer.length, length);
}
