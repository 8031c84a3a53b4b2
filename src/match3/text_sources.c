#include "text_sources.h"

#include "../core/text_value.h"
#include "describe.h"
#include "text_things.h"

enum { OFFER_CHANCE, OFFER_EVERY, OFFER_MIN, OFFER_MAX, OFFER_CONDITIONS };

static const char *const condition_words[OFFER_CONDITIONS + 1] = {
    [OFFER_CHANCE] = "chance", [OFFER_EVERY] = "every", [OFFER_MIN] = "min", [OFFER_MAX] = "max"};

uint8_t ggi_match3_source_lettered(const gg_match3 *game, char letter) {
    for (int i = 0; i < game->level.source_count; i++)
        if (ggi_match3_definitions_of(game)->sources[i].letter == ggi_lower(letter))
            return (uint8_t)(GGI_MATCH3_FIRST_SOURCE + i);
    return GGI_MATCH3_NO_SOURCE;
}

static bool starts_with_a_condition(ggi_span text) {
    return ggi_span_count(ggi_take_word(&text), "=") > 0;
}

/* Takes the conditions from the front of `text`, up to the next offer. */
static gg_status read_conditions(ggi_span *text, ggi_match3_offer *offer, gg_error *error) {
    int64_t values[OFFER_CONDITIONS] = {
        [OFFER_EVERY] = GGI_MATCH3_NEVER, [OFFER_MAX] = GGI_MATCH3_NEVER};
    unsigned given = 0;
    while (starts_with_a_condition(*text)) {
        ggi_span value = ggi_take_word(text);
        ggi_span name = ggi_take_until(&value, "=");
        ggi_take_mark(&value, '=');
        int condition;
        if (ggi_read_word("a condition", name, condition_words, &condition, error) != GG_OK)
            return GG_ERR_FORMAT;
        if (given >> condition & 1)
            return GGI_FAIL_AT(error, name, "%s is given twice for one offer",
                               condition_words[condition]);
        given |= 1u << condition;
        int64_t most = condition == OFFER_CHANCE ? 100 : GGI_MATCH3_NEVER - 1;
        if (ggi_read_number(condition_words[condition], value, 0, most, &values[condition],
                            error) != GG_OK)
            return GG_ERR_FORMAT;
    }
    bool is_always_due = (given & ~(1u << OFFER_MAX)) == 0;
    offer->chance = (uint16_t)values[OFFER_CHANCE];
    offer->every = (uint16_t)(is_always_due ? 0 : values[OFFER_EVERY]);
    offer->min = (uint16_t)values[OFFER_MIN];
    offer->max = (uint16_t)values[OFFER_MAX];
    return GG_OK;
}

static gg_status read_offer(gg_match3 *game, ggi_span *text, ggi_match3_offer *offer,
                            gg_error *error) {
    if (ggi_span_is_empty(*text) || starts_with_a_condition(*text))
        return GGI_FAIL_AT(error, *text,
                           "an offer starts with what it gives, as in 'ingredient every=5'");
    ggi_span tiles = ggi_take_word(text);
    if (ggi_span_starts_with_a_digit(tiles))
        return ggi_match3_blame_word(
            tiles, "a number needs a condition, with no space or comma in it, as in max=1000",
            error);
    gg_status status = ggi_match3_read_draw(game, tiles, &offer->tiles, error);
    if (status == GG_OK)
        status = read_conditions(text, offer, error);
    return status == GG_OK
               ? ggi_match3_blame_word(tiles, ggi_match3_offer_fault(game, offer), error)
               : status;
}

static const char *source_letter_fault(const gg_match3 *game, ggi_span label) {
    if (ggi_span_length(label) != 1 || !ggi_is_letter(*label.start))
        return "a source is named by one letter before its colon, as in 'source a: stripe'";
    if (ggi_match3_source_lettered(game, *label.start))
        return "another source has that letter, in one case or the other";
    return game->level.source_count < GGI_MATCH3_MAX_SOURCES ? NULL
                                                             : "a level has at most 16 sources";
}

static gg_status read_source_line(gg_match3 *game, const ggi_key *key, gg_error *error) {
    const char *fault = source_letter_fault(game, key->label);
    if (fault)
        return ggi_match3_blame_word(ggi_span_is_empty(key->label) ? key->name : key->label, fault,
                                     error);
    ggi_match3_make_described(game);
    ggi_match3_source *source =
        &ggi_match3_definitions_of(game)->sources[game->level.source_count++];
    source->letter = ggi_lower(*key->label.start);
    ggi_span text = key->value;
    for (int i = 0; i < GGI_MATCH3_MAX_OFFERS; i++) {
        gg_status status = read_offer(game, &text, &source->offers[i], error);
        if (status != GG_OK || ggi_span_is_empty(text))
            return status;
    }
    return GGI_FAIL_AT(error, text, "a source has at most %d offers", GGI_MATCH3_MAX_OFFERS);
}

gg_status ggi_match3_read_sources(gg_match3 *game, const ggi_document *document, gg_error *error) {
    ggi_extra lines = document->extras[GGI_MATCH3_SOURCE_KEY];
    gg_status status = GG_OK;
    for (ggi_key key;
         status == GG_OK && ggi_document_next_extra(document, GGI_MATCH3_SOURCE_KEY, &lines, &key);)
        status = read_source_line(game, &key, error);
    return status;
}

/* An offer that is never due must say chance=0, since one that says nothing is always due. */
static void write_offer(const gg_match3 *game, const ggi_match3_offer *offer, ggi_writer *writer) {
    bool has_period = offer->every != GGI_MATCH3_NEVER;
    ggi_match3_write_draw(game, offer->tiles, writer);
    if (offer->chance || (!has_period && !offer->min))
        ggi_put_labelled(writer, " chance=", offer->chance);
    if (has_period && (offer->every || offer->chance || offer->min))
        ggi_put_labelled(writer, " every=", offer->every);
    if (offer->min)
        ggi_put_labelled(writer, " min=", offer->min);
    if (offer->max != GGI_MATCH3_NEVER)
        ggi_put_labelled(writer, " max=", offer->max);
}

void ggi_match3_write_sources(const gg_match3 *game, ggi_writer *writer) {
    for (int i = 0; i < game->level.source_count; i++) {
        const ggi_match3_source *source = &ggi_match3_definitions_of(game)->sources[i];
        ggi_put_text(writer, "source ");
        ggi_put_byte(writer, (uint8_t)source->letter);
        for (int offer = 0; offer < GGI_MATCH3_MAX_OFFERS && source->offers[offer].tiles; offer++) {
            ggi_put_text(writer, offer ? ", " : ": ");
            write_offer(game, &source->offers[offer], writer);
        }
        ggi_put_byte(writer, '\n');
    }
}
