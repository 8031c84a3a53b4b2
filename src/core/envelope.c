#include "envelope.h"

#include <string.h>

enum { ENVELOPE_TAG_LENGTH = 4 }; /* of the magic, and of the game's code */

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

void ggi_envelope_begin(const ggi_envelope *kind, uint32_t version, size_t length,
                        ggi_writer *writer) {
    ggi_put_bytes(writer, kind->magic, ENVELOPE_TAG_LENGTH);
    ggi_put_bytes(writer, kind->game_code, ENVELOPE_TAG_LENGTH);
    ggi_put_uint(writer, version, 4);
    ggi_put_uint(writer, length, 4);
}

void ggi_envelope_seal(ggi_writer *writer) {
    ggi_put_uint(writer, crc32(writer->data, writer->length), GGI_CRC_LENGTH);
}

static gg_status read_tags(const ggi_envelope *kind, ggi_reader *reader, gg_error *error) {
    if (reader->length < ENVELOPE_TAG_LENGTH ||
        memcmp(reader->data, kind->magic, ENVELOPE_TAG_LENGTH) != 0)
        return GGI_FAIL(error, GG_ERR_FORMAT, "not a gridgames %s: it must start with %.*s",
                        kind->noun, ENVELOPE_TAG_LENGTH, kind->magic);
    if (reader->length < GGI_ENVELOPE_LENGTH)
        return ggi_damaged(kind->noun, "it ends inside its header", error);
    const char *game_code = (const char *)reader->data + ENVELOPE_TAG_LENGTH;
    if (memcmp(game_code, kind->game_code, ENVELOPE_TAG_LENGTH) != 0)
        return GGI_FAIL(error, GG_ERR_FORMAT, "not a %s of %s: its game is '%.*s'", kind->noun,
                        kind->game_name, ENVELOPE_TAG_LENGTH, game_code);
    reader->offset = 2 * ENVELOPE_TAG_LENGTH;
    return GG_OK;
}

gg_status ggi_envelope_open(const ggi_envelope *kind, ggi_reader *reader, uint32_t *version,
                            gg_error *error) {
    gg_status status = read_tags(kind, reader, error);
    if (status != GG_OK)
        return status;
    *version = (uint32_t)ggi_take_uint(reader, 4);
    long long stated_length = (long long)ggi_take_uint(reader, 4);
    if (*version > kind->newest_version)
        return GGI_FAIL(error, GG_ERR_VERSION,
                        "the %s has format version %lld; this gridgames reads up to %d", kind->noun,
                        (long long)*version, (int)kind->newest_version);
    if (*version == 0)
        return ggi_damaged(kind->noun, "its format version is 0", error);
    if ((uint64_t)stated_length != reader->length)
        return GGI_FAIL(error, GG_ERR_FORMAT, "the %s should be %lld bytes long, but is %zu",
                        kind->noun, stated_length, reader->length);
    ggi_reader tail = {reader->data, reader->length, reader->length - GGI_CRC_LENGTH};
    if (ggi_take_uint(&tail, GGI_CRC_LENGTH) !=
        crc32(reader->data, reader->length - GGI_CRC_LENGTH))
        return ggi_damaged(kind->noun, "its checksum does not match", error);
    return GG_OK;
}
