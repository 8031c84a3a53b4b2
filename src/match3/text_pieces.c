#include "text_pieces.h"

#include "../core/text_value.h"
#include "describe.h"
#include "effects.h"
#include "text_effects.h"

#include <string.h>

static const char *const slot_words[GGI_MATCH3_SLOTS + 1] = {[GG_MATCH3_SLOT_FLOOR] = "floor",
                                                             [GG_MATCH3_SLOT_TILE] = "tile",
                                                             [GG_MATCH3_SLOT_BLOCK] = "block",
                                                             [GG_MATCH3_SLOT_COVER] = "cover"};

/* These are the lowest bits of a piece's properties, in order. */
static const char *const hurt_words[] = {"match", "beside", "blast", NULL};

/* Properties with a value, then those that are one bit, then the triggers in their order. */
enum {
    PROPERTY_SIZE,
    PROPERTY_COUNT,
    PROPERTY_HURT,
    PROPERTY_ONLY,
    PROPERTY_POINTS,
    PROPERTY_EVERY,
    FIRST_FLAG_PROPERTY,
    FIRST_TRIGGER_PROPERTY = FIRST_FLAG_PROPERTY + 5,
    PIECE_PROPERTIES = FIRST_TRIGGER_PROPERTY + GGI_MATCH3_TRIGGERS
};

static const char *const property_words[PIECE_PROPERTIES + 1] = {"size",
                                                                 "count",
                                                                 "hurt",
                                                                 "only",
                                                                 "points",
                                                                 "every",
                                                                 [FIRST_FLAG_PROPERTY] = "colored",
                                                                 "delivered",
                                                                 "stops_blast",
                                                                 "heavy",
                                                                 "spreads",
                                                                 [FIRST_TRIGGER_PROPERTY] =
                                                                     "broken",
                                                                 "swapped",
                                                                 "turn",
                                                                 "unhurt",
                                                                 "zero"};

static uint8_t property_bit(int property) {
    return (uint8_t)(GG_MATCH3_COLORED << (property - FIRST_FLAG_PROPERTY));
}

static ggi_match3_piece *own_piece(const gg_match3 *game, int number) {
    return &ggi_match3_definitions_of(game)->pieces[number - GGI_MATCH3_BUILT_INS - 1];
}

/* Whether the word is the end of a property that a space or a comma has cut in two. */
static bool is_end_of_a_property(ggi_span word) {
    return ggi_span_starts_with(word, '=') || ggi_span_starts_with(word, '+') ||
           ggi_span_starts_with_a_digit(word) || ggi_find_word(hurt_words, word) >= 0;
}

/* Finds each property's word among those that follow the slot. One that is not there is on line 0.
 */
static gg_status sort_properties(ggi_span text, ggi_span words[PIECE_PROPERTIES], gg_error *error) {
    memset(words, 0, PIECE_PROPERTIES * sizeof *words);
    while (!ggi_span_is_empty(text)) {
        ggi_span word = ggi_take_word(&text);
        if (is_end_of_a_property(word))
            return ggi_match3_blame_word(word,
                                         "a property has no spaces in it, nor commas, as in "
                                         "hurt=beside+blast or points=1000",
                                         error);
        ggi_span rest = word;
        int property;
        gg_status status = ggi_read_word("a property", ggi_take_until(&rest, "="), property_words,
                                         &property, error);
        if (status != GG_OK)
            return status;
        if (words[property].line)
            return GGI_FAIL_AT(error, word, "%s is given twice%s", property_words[property],
                               property >= FIRST_TRIGGER_PROPERTY ? "; join its effects with +"
                                                                  : "");
        words[property] = word;
    }
    return GG_OK;
}

static gg_status read_hurts(ggi_span text, ggi_match3_piece *piece, gg_error *error) {
    do {
        ggi_span word = ggi_take_until(&text, "+");
        int bit;
        gg_status status = ggi_read_word("hurt", word, hurt_words, &bit, error);
        if (status != GG_OK)
            return status;
        if (piece->properties >> bit & 1)
            return GGI_FAIL_AT(error, word, "hurt names %s twice", hurt_words[bit]);
        piece->properties |= (uint8_t)(1 << bit);
    } while (ggi_take_mark(&text, '+'));
    return GG_OK;
}

static gg_status read_only_color(ggi_span text, ggi_match3_piece *piece, gg_error *error) {
    piece->only_color =
        (uint8_t)(ggi_span_length(text) == 1 ? ggi_match3_color_of(*text.start) : 0);
    if (piece->only_color)
        return GG_OK;
    gg_status status = ggi_refuse_value("only", text, error);
    ggi_error_append(error, "the letter of one colour, as in only=A");
    return status;
}

static gg_status read_property_value(int property, ggi_span text, ggi_match3_piece *piece,
                                     gg_error *error) {
    const char *name = property_words[property];
    int64_t number = 0;
    gg_status status;
    switch (property) {
    case PROPERTY_SIZE:
        return ggi_match3_read_sides(text, GGI_MATCH3_MAX_SIDE, &piece->width, &piece->height,
                                     error);
    case PROPERTY_HURT:
        return read_hurts(text, piece, error);
    case PROPERTY_ONLY:
        return read_only_color(text, piece, error);
    case PROPERTY_COUNT:
        status = ggi_read_number(name, text, 1, UINT8_MAX, &number, error);
        piece->count = (uint8_t)number;
        return status;
    case PROPERTY_POINTS:
        status = ggi_read_number(name, text, 0, INT32_MAX, &number, error);
        piece->points = (int32_t)number;
        return status;
    default:
        status = ggi_read_number(name, text, 1, UINT16_MAX, &number, error);
        piece->every = (uint16_t)number;
        return status;
    }
}

static gg_status read_trigger_effects(gg_match3 *game, int trigger, ggi_span text,
                                      ggi_match3_piece *piece, gg_error *error) {
    gg_status status;
    int count = 0;
    do {
        if (count == GGI_MATCH3_MAX_EFFECTS)
            return GGI_FAIL_AT(error, text, "a trigger has at most %d effects",
                               GGI_MATCH3_MAX_EFFECTS);
        status = ggi_match3_read_effect(game, piece, ggi_take_until(&text, "+"),
                                        &piece->effects[trigger][count++], error);
    } while (status == GG_OK && ggi_take_mark(&text, '+'));
    return status;
}

/* The piece is checked after each word, so that a fault points at the word that brought it. */
static gg_status read_property(gg_match3 *game, int property, ggi_span word,
                               ggi_match3_piece *piece, gg_error *error) {
    ggi_span value = word;
    ggi_take_until(&value, "=");
    bool has_value = ggi_take_mark(&value, '=');
    gg_status status = GG_OK;
    if (property < FIRST_FLAG_PROPERTY) {
        status = read_property_value(property, value, piece, error);
    } else if (property < FIRST_TRIGGER_PROPERTY) {
        piece->properties |= property_bit(property);
        status =
            ggi_match3_blame_word(word, has_value ? "this property takes no value" : NULL, error);
    } else {
        int trigger = property - FIRST_TRIGGER_PROPERTY;
        piece->triggers |= (uint8_t)(1 << trigger);
        if (has_value)
            status = read_trigger_effects(game, trigger, value, piece, error);
    }
    return status == GG_OK ? ggi_match3_blame_word(word, ggi_match3_piece_fault(game, piece), error)
                           : status;
}

/* Reads the properties from `first` up to `end`. They are taken in the table's order, in which they
 * are also written, so that the draws of a written level take up the room that they did. */
static gg_status read_properties(gg_match3 *game, ggi_span text, int first, int end,
                                 ggi_match3_piece *piece, gg_error *error) {
    ggi_span words[PIECE_PROPERTIES];
    gg_status status = sort_properties(text, words, error);
    for (int property = first; status == GG_OK && property < end; property++)
        if (words[property].line)
            status = read_property(game, property, words[property], piece, error);
    return status;
}

/* Adds a piece with all but its triggers. `properties` becomes the words that follow its slot. */
static gg_status declare_piece(gg_match3 *game, const ggi_key *key, ggi_span *properties,
                               gg_error *error) {
    ggi_span name = key->label;
    if (ggi_span_is_empty(name))
        return GGI_FAIL_AT(error, key->name,
                           "a piece needs a name before its colon, as in 'piece ice: cover'");
    const char *fault = ggi_match3_name_fault(game, name.start, ggi_span_length(name));
    if (fault)
        return ggi_match3_blame_word(name, fault, error);
    int slot;
    *properties = key->value;
    gg_status status =
        ggi_read_word("the slot", ggi_take_word(properties), slot_words, &slot, error);
    if (status != GG_OK)
        return status;
    ggi_match3_make_described(game);
    ggi_match3_piece *piece = own_piece(game, ++game->level.piece_count);
    memcpy(piece->name, name.start, ggi_span_length(name));
    piece->slot = (uint8_t)slot;
    piece->every = piece->count = piece->width = piece->height = 1;
    return read_properties(game, *properties, 0, FIRST_TRIGGER_PROPERTY, piece, error);
}

/* The triggers wait until every piece is known, since an effect may name one that comes later. */
gg_status ggi_match3_read_pieces(gg_match3 *game, const ggi_document *document, gg_error *error) {
    ggi_span properties[GGI_MATCH3_MAX_PIECES + 1] = {0};
    ggi_extra lines = document->extras[GGI_MATCH3_PIECE_KEY];
    gg_status status = GG_OK;
    for (ggi_key key;
         status == GG_OK && ggi_document_next_extra(document, GGI_MATCH3_PIECE_KEY, &lines, &key);)
        status = declare_piece(game, &key, &properties[game->level.piece_count], error);
    for (int number = GGI_MATCH3_BUILT_INS + 1;
         status == GG_OK && number <= game->level.piece_count; number++)
        status = read_properties(game, properties[number - 1], FIRST_TRIGGER_PROPERTY,
                                 PIECE_PROPERTIES, own_piece(game, number), error);
    return status;
}

static void write_property_word(int property, ggi_writer *writer) {
    ggi_put_byte(writer, ' ');
    ggi_put_text(writer, property_words[property]);
}

static void write_numeric_property(int property, int32_t number, int32_t by_default,
                                   ggi_writer *writer) {
    if (number == by_default)
        return;
    write_property_word(property, writer);
    ggi_put_labelled(writer, "=", number);
}

static void write_hurts(const ggi_match3_piece *piece, ggi_writer *writer) {
    const char *joint = " hurt=";
    for (int bit = 0; hurt_words[bit]; bit++) {
        if (piece->properties >> bit & 1) {
            ggi_put_text(writer, joint);
            ggi_put_text(writer, hurt_words[bit]);
            joint = "+";
        }
    }
    if (piece->only_color) {
        ggi_put_text(writer, " only=");
        ggi_put_byte(writer, (uint8_t)ggi_match3_letter(piece->only_color));
    }
}

static void write_triggers(const gg_match3 *game, const ggi_match3_piece *piece,
                           ggi_writer *writer) {
    for (int trigger = 0; trigger < GGI_MATCH3_TRIGGERS; trigger++) {
        if (ggi_match3_has_trigger(piece, trigger))
            write_property_word(FIRST_TRIGGER_PROPERTY + trigger, writer);
        for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++) {
            ggi_put_byte(writer, i ? '+' : '=');
            ggi_match3_write_effect(game, piece->effects[trigger][i], writer);
        }
    }
}

static void write_piece_line(const gg_match3 *game, const ggi_match3_piece *piece,
                             ggi_writer *writer) {
    ggi_put_text(writer, "piece ");
    ggi_put_text(writer, piece->name);
    ggi_put_text(writer, ": ");
    ggi_put_text(writer, slot_words[piece->slot]);
    for (int property = FIRST_FLAG_PROPERTY; property < FIRST_TRIGGER_PROPERTY; property++)
        if (piece->properties & property_bit(property))
            write_property_word(property, writer);
    if (ggi_match3_is_large(piece)) {
        ggi_put_labelled(writer, " size=", piece->width);
        ggi_put_labelled(writer, "x", piece->height);
    }
    write_numeric_property(PROPERTY_COUNT, piece->count, 1, writer);
    write_hurts(piece, writer);
    write_numeric_property(PROPERTY_POINTS, piece->points, 0, writer);
    write_numeric_property(PROPERTY_EVERY, piece->every, 1, writer);
    write_triggers(game, piece, writer);
    ggi_put_byte(writer, '\n');
}

void ggi_match3_write_pieces(const gg_match3 *game, ggi_writer *writer) {
    for (int number = GGI_MATCH3_BUILT_INS + 1; number <= game->level.piece_count; number++)
        write_piece_line(game, own_piece(game, number), writer);
}
