#include "format.h"

#include "../game/forms.h"
#include "../game/identify.h"

#include <string.h>

enum {
    /* A step's first byte is a type of action or one of these, with GGI_STEP_HAS_DRAWS or not. */
    STEP_OF_SEVERAL = 0,
    STEP_OF_A_MOVE = 0x80 /* plus the direction */
};

ggi_envelope ggi_replay_envelope(int32_t kind) {
    ggi_envelope envelope = {
        .noun = "replay", .magic = "GGRP", .newest_version = GGI_REPLAY_VERSION};
    ggi_envelope_set_game(&envelope, kind);
    return envelope;
}

uint64_t ggi_take_varint(ggi_reader *reader) {
    uint64_t number = 0;
    for (int i = 0; i < GGI_VARINT_MAX_LENGTH; i++) {
        uint8_t byte = ggi_take_byte(reader);
        number |= (uint64_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80)
            return number;
    }
    return INT64_MAX;
}

static void put_layout(ggi_writer *writer, const uint8_t *layout, size_t cells) {
    for (size_t first = 0; first < cells; first += 8) {
        unsigned bits = 0;
        for (size_t cell = first; cell < first + 8 && cell < cells; cell++)
            bits |= (unsigned)(layout[cell] != 0) << cell % 8;
        ggi_put_byte(writer, (uint8_t)bits);
    }
}

void ggi_unpack_layout(const uint8_t *bits, uint8_t *layout, size_t cells) {
    for (size_t cell = 0; cell < cells; cell++)
        layout[cell] = bits[cell / 8] >> cell % 8 & 1;
}

/* Turns a cell struct from this machine's byte order to little-endian, or back. A cell of 2048 is
 * numbers of 8, 4 and 4 bytes, and one of match-3 a number of 4 and then single bytes. */
static void reorder_cell(const ggi_game *game, uint8_t *cell) {
    static const uint8_t of_2048[16] = {7, 6, 5, 4, 3, 2, 1, 0, 11, 10, 9, 8, 15, 14, 13, 12};
    static const uint8_t of_match3[16] = {3, 2, 1, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const uint16_t one = 1;
    if (*(const uint8_t *)&one)
        return;
    const uint8_t *order = gg_game_as_2048((const gg_game *)game) ? of_2048 : of_match3;
    uint8_t given[sizeof of_2048];
    memcpy(given, cell, sizeof given);
    for (size_t i = 0; i < sizeof given; i++)
        cell[i] = given[order[i]];
}

static void put_action(ggi_writer *writer, const ggi_game *game, const gg_action *action) {
    uint8_t uses = ggi_forms[action->type].uses;
    ggi_put_byte(writer, (uint8_t)action->type);
    if (uses & GGI_USES_CELL) {
        ggi_put_varint(writer, (uint32_t)action->x);
        ggi_put_varint(writer, (uint32_t)action->y);
    }
    if (uses & GGI_USES_SECOND) {
        ggi_put_varint(writer, (uint32_t)action->x2);
        ggi_put_varint(writer, (uint32_t)action->y2);
    }
    if (uses & GGI_USES_VALUE)
        ggi_put_varint(writer, (uint32_t)action->value);
    if (uses & GGI_USES_VALUE2)
        ggi_put_varint(writer, (uint32_t)action->value2);
    if (uses & GGI_USES_SEED)
        ggi_put_uint(writer, (uint64_t)action->value, 8);
    if (uses & GGI_USES_CONTENT) {
        uint8_t cell[sizeof action->cell];
        memcpy(cell, action->cell, sizeof cell);
        reorder_cell(game, cell);
        ggi_put_bytes(writer, cell, sizeof cell);
    }
}

void ggi_put_step(ggi_writer *writer, const ggi_game *game, const ggi_call *call) {
    if (call->count > 1) {
        ggi_put_byte(writer, STEP_OF_SEVERAL);
        ggi_put_varint(writer, (uint32_t)call->count);
    } else if (call->actions->type == GG_ACTION_MOVE) {
        ggi_put_byte(writer, (uint8_t)(STEP_OF_A_MOVE + call->actions->value));
        return;
    }
    for (size_t i = 0; i < call->count; i++)
        put_action(writer, game, &call->actions[i]);
    if (call->layout)
        put_layout(writer, call->layout, ggi_cell_count(game));
}

/* One that an action cannot hold comes out off the board. */
static int16_t take_action_coordinate(ggi_reader *reader) {
    uint64_t coordinate = ggi_take_varint(reader);
    return (int16_t)(coordinate > INT16_MAX ? INT16_MAX : coordinate);
}

/* `type` has been read already. */
static gg_action take_action(ggi_reader *reader, const ggi_game *game, uint8_t type) {
    gg_action action = {.type = type};
    uint8_t uses = type < GGI_ACTION_TYPES ? ggi_forms[type].uses : 0;
    if (uses & GGI_USES_CELL) {
        action.x = take_action_coordinate(reader);
        action.y = take_action_coordinate(reader);
    }
    if (uses & GGI_USES_SECOND) {
        action.x2 = take_action_coordinate(reader);
        action.y2 = take_action_coordinate(reader);
    }
    if (uses & GGI_USES_VALUE)
        action.value = (int64_t)ggi_take_varint(reader);
    if (uses & GGI_USES_VALUE2)
        action.value2 = (int64_t)ggi_take_varint(reader);
    if (uses & GGI_USES_SEED)
        action.value = (int64_t)ggi_take_uint(reader, 8);
    if (uses & GGI_USES_CONTENT) {
        ggi_take_bytes(reader, action.cell, sizeof action.cell);
        reorder_cell(game, action.cell);
    }
    return action;
}

static size_t skip_layout(ggi_reader *reader, const ggi_game *game) {
    size_t start = reader->offset;
    size_t left = reader->length - reader->offset;
    reader->offset += ggi_packed_layout_length(game) < left ? ggi_packed_layout_length(game) : left;
    return start;
}

static const char *skip_draws(ggi_reader *reader, ggi_stored_step *step) {
    step->draws_at = reader->offset;
    uint64_t stored = ggi_take_varint(reader);
    if (stored == 0)
        return "has an empty list of draws";
    for (; stored != 0; stored = ggi_take_varint(reader))
        if (stored > UINT32_MAX)
            return "has a draw that is too large";
    return NULL;
}

const char *ggi_take_step(ggi_reader *reader, const ggi_game *game, gg_action *actions,
                          size_t capacity, ggi_stored_step *step) {
    uint8_t first = ggi_take_byte(reader);
    uint8_t head = (uint8_t)(first & ~GGI_STEP_HAS_DRAWS);
    bool has_several = head == STEP_OF_SEVERAL;
    uint64_t count = has_several ? ggi_take_varint(reader) : 1;
    if (has_several && (count < 2 || count > GG_GAME_MAX_ACTIONS))
        return "is a list of fewer than 2 or more than 4096 actions";
    *step = (ggi_stored_step){.count = (size_t)count};
    for (size_t i = 0; i < step->count; i++) {
        gg_action action = {.type = GG_ACTION_MOVE, .value = head - STEP_OF_A_MOVE};
        if (head < STEP_OF_A_MOVE)
            action = take_action(reader, game, has_several ? ggi_take_byte(reader) : head);
        if (!ggi_action_is_well_formed(game, &action, has_several))
            return "has an action that its game cannot take";
        if (first != head && ggi_forms[action.type].stands_alone)
            return "has draws, but its action makes none";
        if (action.type == GG_ACTION_MOVE_MINES)
            step->layout_at = skip_layout(reader, game);
        if (i < capacity)
            actions[i] = action;
    }
    return first != head ? skip_draws(reader, step) : NULL;
}
