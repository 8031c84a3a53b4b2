/* The bytes of a replay. docs/replays.md has the layout. */
#ifndef GGI_REPLAY_FORMAT_H
#define GGI_REPLAY_FORMAT_H

#include "../core/envelope.h"
#include "../core/recorder.h"

#include <gridgames/replay.h>

enum {
    GGI_REPLAY_VERSION = 1,
    /* The undo limit, the count of steps and the length of the start's save follow the header. */
    GGI_REPLAY_START_AT = GGI_HEADER_LENGTH + 3 * 4,
    /* The rest of a file has room for the save of any game. */
    GGI_REPLAY_MAX_STEP_BYTES = GG_REPLAY_MAX_BYTES - (4 << 20),
    GGI_VARINT_MAX_LENGTH = 5,
    GGI_ACTION_MAX_LENGTH = 32,
    /* A bit of a step's first byte. Each draw follows the actions as a varint of one more than its
     * number, and a zero ends them. */
    GGI_STEP_HAS_DRAWS = 0x40
};

/* The parts of a stored step. An offset in the file is 0 if it has no such part. */
typedef struct ggi_stored_step {
    size_t count;     /* of its actions */
    size_t layout_at; /* a bit for each cell */
    size_t draws_at;
} ggi_stored_step;

ggi_envelope ggi_replay_envelope(int32_t kind);

static inline void ggi_put_varint(ggi_writer *writer, uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        ggi_put_byte(writer, (uint8_t)(number | 0x80));
    ggi_put_byte(writer, (uint8_t)number);
}

/* Gives more than UINT32_MAX for one that is too long. */
uint64_t ggi_take_varint(ggi_reader *reader);

static inline size_t ggi_packed_layout_length(const ggi_game *game) {
    return (ggi_cell_count(game) + 7) / 8;
}

/* No less than ggi_put_step will write. */
static inline size_t ggi_step_room(const ggi_game *game, const ggi_call *call) {
    size_t layout = call->layout ? ggi_packed_layout_length(game) : 0;
    return 1 + GGI_VARINT_MAX_LENGTH + call->count * GGI_ACTION_MAX_LENGTH + layout;
}

/* Writes a call as a step without draws. */
void ggi_put_step(ggi_writer *writer, const ggi_game *game, const ggi_call *call);

/* Reads and checks a step, and stores as many of its actions as fit. Returns what is wrong with it,
 * or NULL. A step that is cut short leaves the reader at its end. */
const char *ggi_take_step(ggi_reader *reader, const ggi_game *game, gg_action *actions,
                          size_t capacity, ggi_stored_step *step);

/* Gives a byte for each cell of a stored layout. */
void ggi_unpack_layout(const uint8_t *bits, uint8_t *layout, size_t cells);

#endif
