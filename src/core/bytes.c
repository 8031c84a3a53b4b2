#include "bytes.h"

#include <string.h>

void ggi_put_bytes(ggi_writer *writer, const void *bytes, size_t count) {
    if (writer->length < writer->capacity) {
        size_t room = writer->capacity - writer->length;
        memcpy(writer->data + writer->length, bytes, count < room ? count : room);
    }
    writer->length += count;
}

void ggi_put_text(ggi_writer *writer, const char *text) {
    ggi_put_bytes(writer, text, strlen(text));
}

void ggi_put_number(ggi_writer *writer, int64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        ggi_put_byte(writer, '-');
    ggi_put_bytes(writer, digits + first, sizeof digits - first);
}

void ggi_put_labelled(ggi_writer *writer, const char *label, int64_t number) {
    ggi_put_text(writer, label);
    ggi_put_number(writer, number);
}

void ggi_put_uint(ggi_writer *writer, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; i++)
        ggi_put_byte(writer, (uint8_t)(value >> 8 * i));
}

void ggi_take_bytes(ggi_reader *reader, void *bytes, size_t count) {
    size_t left = reader->length - reader->offset;
    size_t present = count < left ? count : left;
    memcpy(bytes, reader->data + reader->offset, present);
    memset((uint8_t *)bytes + present, 0, count - present);
    reader->offset += present;
}

uint64_t ggi_take_uint(ggi_reader *reader, size_t width) {
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++)
        value |= (uint64_t)ggi_take_byte(reader) << 8 * i;
    return value;
}
