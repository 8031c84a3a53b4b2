/* The header and the checksum that enclose every binary format. docs/save-formats.md has the
 * layout. */
#ifndef GGI_CORE_ENVELOPE_H
#define GGI_CORE_ENVELOPE_H

#include "bytes.h"
#include "status.h"

enum {
    GGI_HEADER_LENGTH = 16,
    GGI_CRC_LENGTH = 4,
    GGI_ENVELOPE_LENGTH = GGI_HEADER_LENGTH + GGI_CRC_LENGTH
};

/* One kind of file. */
typedef struct ggi_envelope {
    const char *noun;      /* what messages call it, such as "save" */
    const char *magic;     /* its first four bytes */
    const char *game_code; /* the next four */
    const char *game_name;
    uint32_t newest_version;
} ggi_envelope;

/* Writes the header of a file that will be `length` bytes long, envelope included. */
void ggi_envelope_begin(const ggi_envelope *kind, uint32_t version, size_t length,
                        ggi_writer *writer);

/* Appends the checksum of all that was written, which must have fitted the buffer. */
void ggi_envelope_seal(ggi_writer *writer);

/* Checks the header and the checksum, and leaves the reader after the header. */
gg_status ggi_envelope_open(const ggi_envelope *kind, ggi_reader *reader, uint32_t *version,
                            gg_error *error);

static inline gg_status ggi_damaged(const char *noun, const char *fault, gg_error *error) {
    return GGI_FAIL(error, GG_ERR_FORMAT, "the %s is damaged: %s", noun, fault);
}

#endif
