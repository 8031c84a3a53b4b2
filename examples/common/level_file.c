#include "level_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4096 };

/* Grows `*text` as it reads, since a pipe cannot tell its length. Returns NULL or what failed. */
static const char *read_all(FILE *file, file_limit limit, char **text, size_t *length) {
    for (size_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        if (capacity > limit.bytes)
            capacity = limit.bytes + 1;
        char *grown = realloc(*text, capacity);
        if (!grown)
            return "there is not enough memory to read it";
        *text = grown;
        *length += fread(grown + *length, 1, capacity - *length, file);
        if (ferror(file))
            return strerror(errno);
        if (*length > limit.bytes)
            return limit.complaint;
        if (*length < capacity) {
            grown[*length] = '\0';
            return NULL;
        }
    }
}

char *whole_file_read(const char *path, file_limit limit, size_t *length) {
    char *text = NULL;
    *length = 0;
    FILE *file = fopen(path, "rb");
    const char *fault = file ? read_all(file, limit, &text, length) : strerror(errno);
    if (fault) {
        fprintf(stderr, "%s: %s\n", path, fault);
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    return text;
}

char *level_file_read(const char *path, size_t *length) {
    const file_limit limit = {16 << 20, "the file is too large; a level has at most 16 MiB"};
    return whole_file_read(path, limit, length);
}

void level_file_report(const char *path, const gg_error *error) {
    const char *cause = error->message[0] ? error->message : gg_status_text(error->status);
    if (error->line > 0)
        fprintf(stderr, "%s:%d:%d: %s\n", path, (int)error->line, (int)error->column, cause);
    else
        fprintf(stderr, "%s: %s\n", path, cause);
}
