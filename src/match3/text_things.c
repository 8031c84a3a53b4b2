#include "text_things.h"

#include "../core/text_value.h"
#include "describe.h"
#include "pieces.h"
#include "text_keys.h"

gg_status ggi_match3_read_piece_name(const gg_match3 *game, ggi_span name, int *piece,
                                     gg_error *error) {
    *piece = ggi_match3_piece_named(game, name.start, ggi_span_length(name));
    if (*piece)
        return GG_OK;
    if (ggi_span_is_empty(name))
        return GGI_FAIL_AT(error, name, "the name of a piece is missing here");
    gg_status status = GGI_FAIL_AT(error, name, "there is no piece '%.*s'", GGI_QUOTE(name));
    ggi_name_stray_character(error, name);
    ggi_error_append(error, "; define it with 'piece NAME: ...', or use");
    for (int known = 1; known <= game->level.piece_count; known++)
        ggi_error_append(error, " %s", ggi_match3_piece_of(game, known)->name);
    return status;
}

/* Reads the [COUNT] that may follow a name, and which must end the text. */
static gg_status read_bracketed_count(ggi_span text, ggi_match3_choice *choice, gg_error *error) {
    ggi_span rest = text;
    if (!ggi_take_mark(&rest, '['))
        return GG_OK;
    ggi_span number = ggi_take_until(&rest, "]");
    if (!ggi_take_mark(&rest, ']') || !ggi_span_is_empty(rest))
        return ggi_match3_blame_word(
            text, "a count stands in brackets after its name, as in crate[2]", error);
    int64_t count;
    gg_status status = ggi_read_number("the count", number, 1, UINT8_MAX, &count, error);
    if (status != GG_OK)
        return status;
    choice->count = (uint8_t)count;
    return ggi_match3_blame_word(text, ggi_match3_count_fault(*choice), error);
}

gg_status ggi_match3_read_counted_piece(const gg_match3 *game, ggi_span text,
                                        ggi_match3_choice *choice, gg_error *error) {
    int piece;
    gg_status status = ggi_match3_read_piece_name(game, ggi_take_until(&text, "["), &piece, error);
    *choice = (ggi_match3_choice){.thing = (uint8_t)piece};
    return status == GG_OK ? read_bracketed_count(text, choice, error) : status;
}

/* The level's own names come first, so that a word of a later release yields to them. */
static int thing_named(const gg_match3 *game, ggi_span name) {
    int piece = ggi_match3_piece_named(game, name.start, ggi_span_length(name));
    if (piece)
        return piece;
    int color = ggi_span_length(name) == 1 ? ggi_match3_color_of(*name.start) : 0;
    if (color)
        return GGI_MATCH3_THING_COLOR + color;
    for (int thing = GGI_MATCH3_THING_PLAIN; thing < GGI_MATCH3_THINGS; thing++)
        if (ggi_span_is(name, ggi_match3_thing_word(thing)))
            return thing;
    return 0;
}

static gg_status refuse_thing(ggi_span name, gg_error *error) {
    gg_status status = ggi_refuse_value("the tile or piece", name, error);
    ggi_error_append(error, "a piece that is built in or defined, a colour's letter, or one of");
    for (int thing = GGI_MATCH3_THING_PLAIN; thing < GGI_MATCH3_THINGS; thing++)
        ggi_error_append(error, "%s %s", thing > GGI_MATCH3_THING_PLAIN ? "," : "",
                         ggi_match3_thing_word(thing));
    return status;
}

static gg_status read_thing(const gg_match3 *game, ggi_span text, ggi_match3_choice *choice,
                            gg_error *error) {
    ggi_span rest = text;
    ggi_span name = ggi_take_until(&rest, "[");
    *choice = (ggi_match3_choice){.thing = (uint8_t)thing_named(game, name)};
    gg_status status =
        choice->thing ? read_bracketed_count(rest, choice, error) : refuse_thing(name, error);
    return status == GG_OK
               ? ggi_match3_blame_word(text, ggi_match3_choice_fault(game, *choice), error)
               : status;
}

gg_status ggi_match3_read_draw(gg_match3 *game, ggi_span text, ggi_match3_draw_list *list,
                               gg_error *error) {
    ggi_match3_choice choices[GGI_MATCH3_MAX_CHOICES];
    int count = 0;
    ggi_span rest = text;
    do {
        if (count == GGI_MATCH3_MAX_CHOICES)
            return GGI_FAIL_AT(error, rest, "a draw has at most %d choices",
                               GGI_MATCH3_MAX_CHOICES);
        gg_status status = read_thing(game, ggi_take_until(&rest, "/"), &choices[count++], error);
        if (status != GG_OK)
            return status;
    } while (ggi_take_mark(&rest, '/'));
    *list = ggi_match3_store_choices(game, choices, count);
    if (!*list)
        return GGI_FAIL_AT(error, text,
                           "the different draws of a level have at most %d choices in all",
                           GGI_MATCH3_CHOICE_ROOM);
    return GG_OK;
}

void ggi_match3_write_choice(const gg_match3 *game, ggi_match3_choice choice, ggi_writer *writer) {
    if (choice.thing <= GGI_MATCH3_MAX_PIECES)
        ggi_put_text(writer, ggi_match3_piece_of(game, choice.thing)->name);
    else if (choice.thing < GGI_MATCH3_THING_PLAIN)
        ggi_put_byte(writer, (uint8_t)ggi_match3_letter(choice.thing - GGI_MATCH3_THING_COLOR));
    else
        ggi_put_text(writer, ggi_match3_thing_word(choice.thing));
    if (choice.count) {
        ggi_put_labelled(writer, "[", choice.count);
        ggi_put_byte(writer, ']');
    }
}

void ggi_match3_write_draw(const gg_match3 *game, ggi_match3_draw_list list, ggi_writer *writer) {
    for (int i = 0; i < ggi_match3_choice_count(list); i++) {
        ggi_put_text(writer, i ? "/" : "");
        ggi_match3_write_choice(game, ggi_match3_choices(game, list)[i], writer);
    }
}
