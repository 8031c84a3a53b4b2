#include "save.h"

#include "status.h"
#include "tiles.h"

#include <string.h>

static const char magic[4] = {'G', 'G', 'S', 'V'};
static const char wrong_length[] = "its length does not fit the size of its board";

enum { HEADER_LENGTH = 16, CRC_LENGTH = 4 };

/* The CRC-32 of zlib and PNG, four bits at a time to keep the table small. */
static uint32_t crc32(const uint8_t *data, size_t length) {
    uint32_t table[16];
    for (uint32_t nibble = 0; nibble < 16; nibble++) {
        table[nibble] = nibble;
        for (int bit = 0; bit < 4; bit++)
            table[nibble] = table[nibble] >> 1 ^ (table[nibble] & 1 ? 0xEDB88320u : 0);
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        crc ^= data[i];
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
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
    size_t length = HEADER_LENGTH + codec->length(cells, version) + sizeof(ggi_random) + CRC_LENGTH;
    for (size_t i = 0; i < schema->field_count; i++)
        length += schema->fields[i].width * saved_elements(&schema->fields[i], version);
    if (codec->ops->holds_tile)
        length += sizeof(uint64_t) + cells * sizeof(uint32_t);
    return length;
}

static void write_rules(const ggi_schema *schema, const void *rules, uint32_t version,
                        ggi_writer *writer) {
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        for (size_t element = 0; element < saved_elements(field, version); element++)
            ggi_put_uint(writer, (uint64_t)ggi_field_get(field, rules, element), field->width);
    }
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
    ggi_put_bytes(&writer, magic, sizeof magic);
    ggi_put_bytes(&writer, codec->game_code, sizeof codec->game_code);
    ggi_put_uint(&writer, version, 4);
    ggi_put_uint(&writer, *length, 4);
    write_rules(codec->ops->schema, game + 1, version, &writer);
    codec->write(game, version, &writer);
    for (size_t i = 0; i < GGI_COUNT(game->random.word); i++)
        ggi_put_uint(&writer, game->random.word[i], 4);
    if (game->extent.tiles)
        write_tiles(game, &writer);
    ggi_put_uint(&writer, crc32(buffer, *length - CRC_LENGTH), CRC_LENGTH);
    return GG_OK;
}

static gg_status damaged(gg_error *error, const char *fault) {
    return GGI_FAIL(error, GG_ERR_FORMAT, "the save is damaged: %s", fault);
}

static gg_status read_header(const ggi_save_codec *codec, ggi_reader *reader, uint32_t *version,
                             gg_error *error) {
    if (reader->length < sizeof magic || memcmp(reader->data, magic, sizeof magic) != 0)
        return GGI_FAIL(error, GG_ERR_FORMAT, "not a gridgames save: it must start with GGSV");
    if (reader->length < HEADER_LENGTH + CRC_LENGTH)
        return damaged(error, "it ends inside its header");
    const char *game_code = (const char *)reader->data + sizeof magic;
    if (memcmp(game_code, codec->game_code, sizeof codec->game_code) != 0)
        return GGI_FAIL(error, GG_ERR_FORMAT, "not a save of %s: its game is '%.*s'",
                        codec->ops->schema->game_name, (int)sizeof codec->game_code, game_code);
    reader->offset = sizeof magic + sizeof codec->game_code;
    *version = (uint32_t)ggi_take_uint(reader, 4);
    long long stated_length = (long long)ggi_take_uint(reader, 4);
    if (*version > codec->version)
        return GGI_FAIL(error, GG_ERR_VERSION,
                        "the save has format version %lld; this gridgames reads up to %d",
                        (long long)*version, (int)codec->version);
    if (*version == 0)
        return damaged(error, "its format version is 0");
    if ((uint64_t)stated_length != reader->length)
        return GGI_FAIL(error, GG_ERR_FORMAT, "the save should be %lld bytes long, but is %zu",
                        stated_length, reader->length);
    ggi_reader tail = {reader->data, reader->length, reader->length - CRC_LENGTH};
    if (ggi_take_uint(&tail, CRC_LENGTH) != crc32(reader->data, reader->length - CRC_LENGTH))
        return damaged(error, "its checksum does not match");
    return GG_OK;
}

static gg_status read_rules(const ggi_save_codec *codec, ggi_reader *reader, uint32_t version,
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
        return damaged(error, cause.message);
    size_t least = save_length(codec, rules, version);
    if (codec->extra_length ? reader->length < least : reader->length != least)
        return damaged(error, wrong_length);
    return GG_OK;
}

static const char *read_generator(ggi_game *game, ggi_reader *reader) {
    uint32_t any_bits = 0;
    for (size_t i = 0; i < GGI_COUNT(game->random.word); i++) {
        game->random.word[i] = (uint32_t)ggi_take_uint(reader, 4);
        any_bits |= game->random.word[i];
    }
    return any_bits ? NULL : "its generator is all zero";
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
        fault = read_generator(game, reader);
    if (!fault && game->extent.tiles)
        fault = read_tiles(game, reader);
    if (!fault && reader->offset != reader->length - CRC_LENGTH)
        fault = wrong_length;
    return fault ? damaged(error, fault) : GG_OK;
}

gg_status ggi_load(const ggi_save_codec *codec, const void *data, size_t length,
                   const gg_host *host, void *out, gg_error *error) {
    ggi_reader reader = {data, length, 0};
    ggi_any_rules rules;
    uint32_t version = 0;
    ggi_game *game = NULL;
    gg_status status = ggi_handle_clear(out, error);
    if (status == GG_OK && !data)
        status = GGI_FAIL(error, GG_ERR_ARGUMENT, "the save is NULL");
    if (status == GG_OK)
        status = read_header(codec, &reader, &version, error);
    if (status == GG_OK)
        status = read_rules(codec, &reader, version, &rules, error);
    if (status == GG_OK)
        status = ggi_game_allocate(codec->ops, &rules, 0, host, &game, error);
    if (status == GG_OK)
        status = read_state(codec, game, version, &reader, error);
    return ggi_game_hand_over(game, status, out, error);
}
