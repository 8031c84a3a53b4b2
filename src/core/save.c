#include "save.h"

#include "envelope.h"
#include "tiles.h"

#include <string.h>

static const char wrong_length[] = "its length does not fit the size of its board";

static ggi_envelope envelope_of_save(const ggi_save_codec *codec) {
    return (ggi_envelope){"save", "GGSV", codec->game_code, codec->ops->schema->game_name,
                          codec->version};
}

static uint32_t oldest_version_for(const ggi_save_codec *codec, const ggi_game *game) {
    const ggi_schema *schema = codec->ops->schema;
    uint32_t version = codec->version_needed ? codec->version_needed(game) : 1;
    for (size_t i = 0; i < schema->field_count; i++)
        if (schema->fields[i].since > version && !ggi_field_is_zero(&schema->fields[i], game + 1))
            version = schema->fields[i].since;
    return version;
}

/* How many of the field's numbers a save of that format holds. */
static size_t saved_elements(const ggi_field *field, uint32_t version) {
    return field->since <= version ? field->count : 0;
}

static size_t save_length(const ggi_save_codec *codec, const void *rules, uint32_t version) {
    const ggi_schema *schema = codec->ops->schema;
    size_t cells = (size_t)(ggi_field_get(&schema->fields[GGI_FIELD_WIDTH], rules, 0) *
                            ggi_field_get(&schema->fields[GGI_FIELD_HEIGHT], rules, 0));
    size_t length = GGI_ENVELOPE_LENGTH + codec->length(cells, version) + sizeof(ggi_random);
    for (size_t i = 0; i < schema->field_count; i++)
        length += schema->fields[i].width * saved_elements(&schema->fields[i], version);
    if (codec->ops->holds_tile)
        length += sizeof(uint64_t) + cells * sizeof(uint32_t);
    return length;
}

static void write_saved_rules(const ggi_schema *schema, const void *rules, uint32_t version,
                              ggi_writer *writer) {
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        for (size_t element = 0; element < saved_elements(field, version); element++)
            ggi_put_uint(writer, (uint64_t)ggi_field_get(field, rules, element), field->width);
    }
}

void ggi_put_generator(ggi_writer *writer, const ggi_random *random) {
    for (size_t i = 0; i < GGI_COUNT(random->word); i++)
        ggi_put_uint(writer, random->word[i], 4);
}

const char *ggi_take_generator(ggi_reader *reader, ggi_random *random) {
    uint32_t any_bits = 0;
    for (size_t i = 0; i < GGI_COUNT(random->word); i++) {
        random->word[i] = (uint32_t)ggi_take_uint(reader, 4);
        any_bits |= random->word[i];
    }
    return any_bits ? NULL : "its generator is all zero";
}

static void write_tiles(const ggi_game *game, ggi_writer *writer) {
    const ggi_tiles *tiles = ggi_tiles_of(game);
    ggi_put_uint(writer, tiles->issued, 8);
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++)
        ggi_put_uint(writer, tiles->ids[cell], 4);
}

gg_status ggi_save(const ggi_save_codec *codec, const ggi_game *game, void *buffer, size_t capacity,
                   size_t *length) {
    if (!game || !ggi_output_is_valid(buffer, capacity, length))
        return GG_ERR_ARGUMENT;
    uint32_t version = oldest_version_for(codec, game);
    size_t extra = codec->extra_length ? codec->extra_length(game, version) : 0;
    size_t needed = save_length(codec, game + 1, version) + extra;
    gg_status status = ggi_output_status(buffer, capacity, needed, length);
    if (status != GG_OK || !buffer)
        return status;
    ggi_writer writer = {buffer, capacity, 0};
    ggi_envelope envelope = envelope_of_save(codec);
    ggi_envelope_begin(&envelope, version, needed, &writer);
    write_saved_rules(codec->ops->schema, game + 1, version, &writer);
    codec->write(game, version, &writer);
    ggi_put_generator(&writer, &game->random);
    if (game->extent.tiles)
        write_tiles(game, &writer);
    ggi_envelope_seal(&writer);
    return GG_OK;
}

static gg_status read_saved_rules(const ggi_save_codec *codec, ggi_reader *reader, uint32_t version,
                                  void *rules, gg_error *error) {
    const ggi_schema *schema = codec->ops->schema;
    ggi_any_rules saved;
    memcpy(&saved, schema->presets[0].rules, schema->rules_size);
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        for (size_t element = 0; element < field->count; element++) {
            size_t width = element < saved_elements(field, version) ? field->width : 0;
            ggi_field_set(field, &saved, element, (int64_t)ggi_take_uint(reader, width));
        }
    }
    gg_error cause;
    if (ggi_rules_read(schema, rules, &saved, &cause) != GG_OK)
        return ggi_damaged("save", cause.message, error);
    size_t least = save_length(codec, rules, version);
    if (codec->extra_length ? reader->length < least : reader->length != least)
        return ggi_damaged("save", wrong_length, error);
    return GG_OK;
}

/* A headless game's save has issued no ids, and holds none. */
static const char *read_tiles(ggi_game *game, ggi_reader *reader) {
    ggi_tiles *tiles = ggi_tiles_of(game);
    tiles->issued = ggi_take_uint(reader, 8);
    for (size_t cell = 0; cell < ggi_cell_count(game); cell++) {
        uint32_t id = (uint32_t)ggi_take_uint(reader, 4);
        bool needs_id = tiles->issued && game->ops->holds_tile(game, cell);
        if ((id != 0) != needs_id || id > tiles->issued)
            return "its tile ids do not fit its board";
        if (id && ggi_tiles_find(tiles->ids, cell, id, cell) >= 0)
            return "two tiles share an id";
        tiles->ids[cell] = id;
    }
    if (!game->animated)
        ggi_tiles_forget(game);
    return NULL;
}

static gg_status read_state(const ggi_save_codec *codec, ggi_game *game, uint32_t version,
                            ggi_reader *reader, gg_error *error) {
    bool animated = game->animated;
    game->animated = false;
    const char *fault = codec->read(game, version, reader);
    game->animated = animated;
    if (!fault)
        fault = ggi_take_generator(reader, &game->random);
    if (!fault && game->extent.tiles)
        fault = read_tiles(game, reader);
    if (!fault && reader->offset != reader->length - GGI_CRC_LENGTH)
        fault = wrong_length;
    return fault ? ggi_damaged("save", fault, error) : GG_OK;
}

gg_status ggi_load(const ggi_save_codec *codec, const void *data, size_t length,
                   const gg_host *host, void *out, gg_error *error) {
    ggi_envelope envelope = envelope_of_save(codec);
    ggi_reader reader = {data, length, 0};
    ggi_any_rules rules;
    uint32_t version = 0;
    ggi_game *game = NULL;
    gg_status status = ggi_handle_clear(out, error);
    if (status == GG_OK && !data)
        status = GGI_FAIL(error, GG_ERR_ARGUMENT, "the save is NULL");
    if (status == GG_OK)
        status = ggi_envelope_open(&envelope, &reader, &version, error);
    if (status == GG_OK)
        status = read_saved_rules(codec, &reader, version, &rules, error);
    if (status == GG_OK)
        status = ggi_game_allocate(codec->ops, &rules, 0, host, &game, error);
    if (status == GG_OK)
        status = read_state(codec, game, version, &reader, error);
    return ggi_game_hand_over(game, status, out, error);
}
