#include "text_read.h"

#include <string.h>

/* Room for the largest board with all its grids, padded and in UTF-16. */
enum { MAX_TEXT_LENGTH = 16 << 20 };

static bool starts_with(const char *text, size_t length, const char *mark) {
    for (size_t i = 0; mark[i]; i++)
        if (i == length || text[i] != mark[i])
            return false;
    return true;
}

static gg_status too_long(gg_error *error) {
    return GGI_FAIL(error, GG_ERR_LIMIT, "the text is longer than the limit of %d bytes",
                    MAX_TEXT_LENGTH);
}

static gg_status find_utf8(const char *text, size_t length, ggi_lines *lines, gg_error *error) {
    size_t end = 0;
    for (; end < length && text[end]; end++)
        if (end == MAX_TEXT_LENGTH)
            return too_long(error);
    *lines = (ggi_lines){text + (starts_with(text, end, "\xEF\xBB\xBF") ? 3 : 0), text + end, 0};
    return GG_OK;
}

static void put_utf8(ggi_buffer *copy, uint32_t code) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    copy->data[copy->size++] = (uint8_t)(leads[more] | code >> 6 * more);
    while (more--)
        copy->data[copy->size++] = (uint8_t)(0x80 | (code >> 6 * more & 0x3F));
}

/* The code unit at that offset, in the order that the byte-order mark gives; 0 past the end. */
static uint32_t utf16_unit(const uint8_t *bytes, size_t length, size_t at) {
    size_t high = bytes[0] == 0xFF;
    return at + 1 < length ? (uint32_t)bytes[at + high] << 8 | bytes[at + 1 - high] : 0;
}

static gg_status convert_utf16(const char *text, size_t length, const gg_host *host,
                               ggi_buffer *copy, ggi_lines *lines, gg_error *error) {
    if (length > MAX_TEXT_LENGTH)
        return too_long(error);
    if (!ggi_buffer_grow(copy, host, length / 2 * 3))
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for a copy of the UTF-16 text");
    const uint8_t *bytes = (const uint8_t *)text;
    for (size_t at = 2; utf16_unit(bytes, length, at); at += 2) {
        uint32_t code = utf16_unit(bytes, length, at);
        uint32_t next = utf16_unit(bytes, length, at + 2);
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        put_utf8(copy, code);
    }
    *lines = (ggi_lines){(const char *)copy->data, (const char *)copy->data + copy->size, 0};
    return GG_OK;
}

static gg_status find_lines(const char *text, size_t length, const gg_host *host, ggi_buffer *copy,
                            ggi_lines *lines, gg_error *error) {
    if (!text)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the text is NULL");
    if (starts_with(text, length, "\xFF\xFE") || starts_with(text, length, "\xFE\xFF"))
        return convert_utf16(text, length, host, copy, lines, error);
    return find_utf8(text, length, lines, error);
}

static gg_status read_rules(const ggi_text_codec *codec, const ggi_document *document, void *rules,
                            gg_error *error) {
    gg_status status = ggi_document_rules(document, rules, error);
    if (status != GG_OK)
        return status;
    if (codec->adjust_rules)
        codec->adjust_rules(document, rules);
    const char *culprit = document->vocabulary->schema->find_conflict(rules, error);
    if (!culprit)
        return GG_OK;
    ggi_span place = ggi_document_place(document, culprit);
    return ggi_error_blame(error, place.line, place.column);
}

static gg_status read_game(const ggi_text_codec *codec, ggi_lines lines, uint64_t seed,
                           const gg_host *host, ggi_game **game, gg_error *error) {
    ggi_document document;
    ggi_any_rules rules;
    gg_status status = ggi_document_parse(&document, &codec->vocabulary, lines, error);
    if (status == GG_OK)
        status = read_rules(codec, &document, &rules, error);
    if (status == GG_OK)
        status = ggi_game_allocate(codec->ops, &rules, seed, host, game, error);
    return status == GG_OK ? codec->start(*game, &document, error) : status;
}

gg_status ggi_from_text(const ggi_text_codec *codec, const char *text, size_t length, uint64_t seed,
                        const gg_host *host, void *out, gg_error *error) {
    gg_host checked;
    gg_status status = ggi_handle_clear(out, error);
    if (status == GG_OK)
        status = ggi_host_read(&checked, host, error);
    if (status != GG_OK)
        return status;
    ggi_buffer copy = {0};
    ggi_lines lines;
    ggi_game *game = NULL;
    status = find_lines(text, length, &checked, &copy, &lines, error);
    if (status == GG_OK)
        status = read_game(codec, lines, seed, &checked, &game, error);
    ggi_buffer_release(&copy, &checked);
    return ggi_game_hand_over(game, status, out, error);
}
