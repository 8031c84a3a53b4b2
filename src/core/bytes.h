/* Writing to and reading from the caller's buffers, never past their ends. */
#ifndef GGI_CORE_BYTES_H
#define GGI_CORE_BYTES_H

#include <gridgames/core.h>
#include <stdbool.h>

/* Counts every byte and stores those that fit, so one pass both measures and writes. */
typedef struct ggi_writer {
    uint8_t *data;
    size_t capacity;
    size_t length;
} ggi_writer;

/* Reading past the end gives zeros. */
typedef struct ggi_reader {
    const uint8_t *data;
    size_t length;
    size_t offset;
} ggi_reader;

static inline void ggi_put_byte(ggi_writer *writer, uint8_t byte) {
    if (writer->length < writer->capacity)
        writer->data[writer->length] = byte;
    writer->length++;
}

void ggi_put_bytes(ggi_writer *writer, const void *bytes, size_t count);
void ggi_put_text(ggi_writer *writer, const char *text);
/* In decimal. */
void ggi_put_number(ggi_writer *writer, int64_t number);
/* The text, and then the number. */
void ggi_put_labelled(ggi_writer *writer, const char *label, int64_t number);
/* The low `width` bytes, little-endian. */
void ggi_put_uint(ggi_writer *writer, uint64_t value, size_t width);

static inline uint8_t ggi_take_byte(ggi_reader *reader) {
    return reader->offset < reader->length ? reader->data[reader->offset++] : 0;
}

void ggi_take_bytes(ggi_reader *reader, void *bytes, size_t count);
uint64_t ggi_take_uint(ggi_reader *reader, size_t width);

/* The arguments of a function that fills a buffer: only a buffer of no capacity may be NULL. */
static inline bool ggi_output_is_valid(const void *buffer, size_t capacity, const size_t *length) {
    return length && (buffer || capacity == 0);
}

/* Ends such a function, which needed that many bytes or items. */
static inline gg_status ggi_output_status(const void *buffer, size_t capacity, size_t needed,
                                          size_t *length) {
    *length = needed;
    return buffer && needed > capacity ? GG_ERR_BUFFER : GG_OK;
}

#endif
