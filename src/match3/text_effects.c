#include "text_effects.h"

#include "../core/text_value.h"
#include "describe.h"
#include "effects.h"
#include "text_keys.h"

gg_status ggi_match3_read_sides(ggi_span text, int longest, uint8_t *width, uint8_t *height,
                                gg_error *error) {
    ggi_span rest = text;
    ggi_span across = ggi_take_until(&rest, "xX");
    int64_t sides[2];
    if (ggi_span_is_empty(rest)) {
        gg_status status = ggi_refuse_value("the size", text, error);
        ggi_error_append(error, "a width and a height, as in 3x3");
        return status;
    }
    ggi_take(&rest, 1);
    if (ggi_read_number("the width", across, 1, longest, &sides[0], error) != GG_OK ||
        ggi_read_number("the height", rest, 1, longest, &sides[1], error) != GG_OK)
        return GG_ERR_FORMAT;
    *width = (uint8_t)sides[0];
    *height = (uint8_t)sides[1];
    return GG_OK;
}

static gg_status read_effect_times(ggi_span text, ggi_match3_effect *effect, gg_error *error) {
    int64_t times;
    gg_status status = ggi_read_number("the number of cells", text, 1, UINT8_MAX, &times, error);
    if (status == GG_OK)
        effect->times = (uint8_t)times;
    return status;
}

static gg_status read_effect_target(const gg_match3 *game, ggi_span text, ggi_match3_effect *effect,
                                    gg_error *error) {
    if (ggi_span_is(text, "all")) {
        effect->operand = GGI_MATCH3_WHOLE_BOARD;
        return GG_OK;
    }
    if (ggi_is_digit(*text.start)) {
        uint8_t width = 0;
        uint8_t height = 0;
        gg_status status = ggi_match3_read_sides(text, UINT8_MAX, &width, &height, error);
        effect->operand = (uint16_t)(256 * width + height);
        return status;
    }
    int piece;
    gg_status status = ggi_match3_read_piece_name(game, text, &piece, error);
    effect->times = (uint8_t)piece;
    return status;
}

static gg_status read_effect_number(const char *name, ggi_span text, ggi_match3_effect *effect,
                                    gg_error *error) {
    int64_t number;
    gg_status status = ggi_read_number(name, text, 1, GGI_MATCH3_MAX_EFFECT_NUMBER, &number, error);
    if (status != GG_OK)
        return status;
    effect->times = (uint8_t)(number >> 16);
    effect->operand = (uint16_t)number;
    return GG_OK;
}

/* Reads what follows the colon, which is not empty. */
static gg_status read_operands(gg_match3 *game, ggi_span text, ggi_match3_effect *effect,
                               gg_error *error) {
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect->type);
    gg_status status;
    switch (type->form) {
    case GGI_MATCH3_FORM_THING:
        return ggi_match3_read_draw(game, text, &effect->operand, error);
    case GGI_MATCH3_FORM_THING_TIMES:
        status = ggi_match3_read_draw(game, ggi_take_until(&text, "*"), &effect->operand, error);
        return status == GG_OK && ggi_take_mark(&text, '*') ? read_effect_times(text, effect, error)
                                                            : status;
    case GGI_MATCH3_FORM_TARGET:
        return read_effect_target(game, text, effect, error);
    case GGI_MATCH3_FORM_TIMES_SPECIAL:
        status = read_effect_times(ggi_take_until(&text, ":"), effect, error);
        return status == GG_OK && ggi_take_mark(&text, ':')
                   ? ggi_match3_read_draw(game, text, &effect->operand, error)
                   : status;
    default:
        return read_effect_number(type->name, text, effect, error);
    }
}

static gg_status refuse_form(const ggi_match3_effect_type *type, ggi_span text, gg_error *error) {
    static const char *const endings[][3] = {[GGI_MATCH3_FORM_BARE] = {" alone"},
                                             [GGI_MATCH3_FORM_THING] = {":X"},
                                             [GGI_MATCH3_FORM_THING_TIMES] = {":X", ":X*N"},
                                             [GGI_MATCH3_FORM_TARGET] = {":NAME", ":3x3", ":all"},
                                             [GGI_MATCH3_FORM_TIMES_SPECIAL] = {":N", ":N:SPECIAL"},
                                             [GGI_MATCH3_FORM_NUMBER] = {":N"}};
    gg_status status = GGI_FAIL_AT(error, text, "'%.*s': write", GGI_QUOTE(text));
    for (size_t i = 0; i < GGI_COUNT(*endings) && endings[type->form][i]; i++)
        ggi_error_append(error, "%s %s%s", i ? " or" : "", type->name, endings[type->form][i]);
    return status;
}

static gg_status read_effect_type(ggi_span name, ggi_match3_effect *effect, gg_error *error) {
    const ggi_match3_effect_type *type;
    for (effect->type = 1; (type = ggi_match3_effect_type_of(effect->type)); effect->type++)
        if (ggi_span_is(name, type->name))
            return GG_OK;
    ggi_refuse_value("the effect", name, error);
    ggi_error_append(error, "one of");
    for (int row = 1; (type = ggi_match3_effect_type_of(row)); row++)
        ggi_error_append(error, "%s %s", row > 1 ? "," : "", type->name);
    return GG_ERR_FORMAT;
}

gg_status ggi_match3_read_effect(gg_match3 *game, const ggi_match3_piece *piece, ggi_span text,
                                 ggi_match3_effect *effect, gg_error *error) {
    ggi_span rest = text;
    gg_status status = read_effect_type(ggi_take_until(&rest, ":"), effect, error);
    if (status != GG_OK)
        return status;
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect->type);
    bool has_colon = ggi_take_mark(&rest, ':');
    if (type->form == GGI_MATCH3_FORM_BARE ? has_colon : ggi_span_is_empty(rest))
        return refuse_form(type, text, error);
    if (type->form == GGI_MATCH3_FORM_THING && ggi_span_count(rest, "*"))
        return refuse_form(type, text, error);
    if (has_colon && read_operands(game, rest, effect, error) != GG_OK)
        return GG_ERR_FORMAT;
    return ggi_match3_blame_word(text, ggi_match3_effect_fault(game, piece, *effect), error);
}

static void write_effect_target(const gg_match3 *game, ggi_match3_effect effect,
                                ggi_writer *writer) {
    if (effect.times) {
        ggi_put_byte(writer, ':');
        ggi_put_text(writer, ggi_match3_piece_of(game, effect.times)->name);
    } else if (effect.operand == GGI_MATCH3_WHOLE_BOARD) {
        ggi_put_text(writer, ":all");
    } else {
        ggi_put_labelled(writer, ":", ggi_match3_effect_width(effect));
        ggi_put_labelled(writer, "x", ggi_match3_effect_height(effect));
    }
}

static void write_effect_draw(const gg_match3 *game, ggi_match3_effect effect, ggi_writer *writer) {
    ggi_put_text(writer, effect.operand ? ":" : "");
    ggi_match3_write_draw(game, effect.operand, writer);
}

void ggi_match3_write_effect(const gg_match3 *game, ggi_match3_effect effect, ggi_writer *writer) {
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect.type);
    ggi_put_text(writer, type->name);
    switch (type->form) {
    case GGI_MATCH3_FORM_BARE:
        break;
    case GGI_MATCH3_FORM_THING:
    case GGI_MATCH3_FORM_THING_TIMES:
        write_effect_draw(game, effect, writer);
        if (effect.times)
            ggi_put_labelled(writer, "*", effect.times);
        break;
    case GGI_MATCH3_FORM_TARGET:
        write_effect_target(game, effect, writer);
        break;
    case GGI_MATCH3_FORM_TIMES_SPECIAL:
        ggi_put_labelled(writer, ":", effect.times);
        write_effect_draw(game, effect, writer);
        break;
    case GGI_MATCH3_FORM_NUMBER:
        ggi_put_labelled(writer, ":", ggi_match3_effect_number(effect));
        break;
    }
}
