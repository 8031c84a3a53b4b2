#include "text_goals.h"

#include "../core/text_value.h"
#include "describe.h"
#include "text_things.h"

static const char *const family_words[] = {"stripe", "wrapped", "bomb", "seeker", NULL};
static const uint8_t family_kinds[] = {GG_MATCH3_ROW_STRIPE, GG_MATCH3_WRAPPED,
                                       GG_MATCH3_COLOR_BOMB, GG_MATCH3_SEEKER};

/* Each key holds the goals from one kind to another. */
typedef struct goal_key {
    size_t index;
    const char *name;
    uint8_t first_kind, last_kind;
} goal_key;

static const goal_key goal_keys[] = {
    {GGI_MATCH3_GOAL_PIECES_KEY, "goal_pieces", GG_MATCH3_GOAL_PIECES, GG_MATCH3_GOAL_FILL},
    {GGI_MATCH3_GOAL_LAYERS_KEY, "goal_layers", GG_MATCH3_GOAL_LAYERS, GG_MATCH3_GOAL_LAYERS},
    {GGI_MATCH3_GOAL_FIRED_KEY, "goal_fired", GG_MATCH3_GOAL_FIRED, GG_MATCH3_GOAL_FIRED}};

/* Reads a special, or the two of a combo in either order. */
static gg_status read_fired_specials(ggi_span word, ggi_match3_aim *goal, gg_error *error) {
    int first;
    int second;
    if (ggi_read_word("a special", ggi_take_until(&word, "+"), family_words, &first, error) !=
        GG_OK)
        return GG_ERR_FORMAT;
    goal->subject = family_kinds[first];
    if (!ggi_take_mark(&word, '+'))
        return GG_OK;
    if (ggi_read_word("the other special of a combo", word, family_words, &second, error) != GG_OK)
        return GG_ERR_FORMAT;
    goal->subject = family_kinds[first < second ? first : second];
    goal->partner = family_kinds[first < second ? second : first];
    return GG_OK;
}

static gg_status read_goal_subject(const gg_match3 *game, ggi_span word, ggi_match3_aim *goal,
                                   gg_error *error) {
    if (goal->kind == GG_MATCH3_GOAL_FIRED)
        return read_fired_specials(word, goal, error);
    int64_t number;
    if (ggi_span_to_number(word, &number))
        return ggi_match3_blame_word(
            word, "a goal is a name and then a number, with no space or comma in it", error);
    int piece;
    gg_status status = ggi_match3_read_piece_name(game, word, &piece, error);
    goal->subject = (uint8_t)piece;
    return status;
}

static gg_status read_goal_amount(ggi_span word, ggi_match3_aim *goal, gg_error *error) {
    bool takes_words = goal->kind == GG_MATCH3_GOAL_PIECES;
    if (takes_words && (ggi_span_is(word, "all") || ggi_span_is(word, "fill"))) {
        goal->kind = ggi_span_is(word, "all") ? GG_MATCH3_GOAL_ALL : GG_MATCH3_GOAL_FILL;
        return GG_OK;
    }
    int64_t target;
    gg_status status = ggi_read_number("the goal's amount", word, 0, INT32_MAX, &target, error);
    if (status == GG_OK)
        goal->target = (int32_t)target;
    else if (takes_words)
        ggi_error_append(error, ", all or fill");
    return status;
}

/* As among the rules, a goal of 0 is not set. */
static gg_status read_goal(gg_match3 *game, const goal_key *key, ggi_span *text, ggi_span *places,
                           gg_error *error) {
    ggi_match3_aim goal = {.kind = key->first_kind};
    ggi_span subject = ggi_take_word(text);
    gg_status status = read_goal_subject(game, subject, &goal, error);
    if (status == GG_OK)
        status = read_goal_amount(ggi_take_word(text), &goal, error);
    if (status != GG_OK || (goal.kind == key->first_kind && goal.target == 0))
        return status;
    ggi_match3_make_described(game);
    status = ggi_match3_blame_word(subject, ggi_match3_add_goal(game, goal), error);
    if (status == GG_OK)
        places[game->level.goal_count - 1] = subject;
    return status;
}

gg_status ggi_match3_read_goals(gg_match3 *game, const ggi_document *document,
                                ggi_span places[GGI_MATCH3_MAX_GOALS], gg_error *error) {
    gg_status status = GG_OK;
    for (size_t i = 0; status == GG_OK && i < GGI_COUNT(goal_keys); i++) {
        ggi_span text = document->extras[goal_keys[i].index].value;
        if (text.line && ggi_span_is_empty(text))
            return ggi_refuse_no_value(goal_keys[i].name, text, error);
        while (status == GG_OK && !ggi_span_is_empty(text))
            status = read_goal(game, &goal_keys[i], &text, places, error);
    }
    return status;
}

static void write_family(const char *before, uint8_t kind, ggi_writer *writer) {
    for (size_t i = 0; i < GGI_COUNT(family_kinds); i++) {
        if (family_kinds[i] == kind) {
            ggi_put_text(writer, before);
            ggi_put_text(writer, family_words[i]);
        }
    }
}

static void write_goal(const gg_match3 *game, ggi_match3_aim goal, ggi_writer *writer) {
    if (goal.kind == GG_MATCH3_GOAL_FIRED) {
        write_family("", goal.subject, writer);
        write_family("+", goal.partner, writer);
    } else {
        ggi_put_text(writer, ggi_match3_piece_of(game, goal.subject)->name);
    }
    if (goal.target)
        ggi_put_labelled(writer, " ", goal.target);
    else
        ggi_put_text(writer, goal.kind == GG_MATCH3_GOAL_ALL ? " all" : " fill");
}

static void write_goal_key(const gg_match3 *game, const ggi_match3_census *census,
                           const goal_key *key, ggi_writer *writer) {
    bool has_begun = false;
    for (int i = 0; i < game->level.goal_count; i++) {
        ggi_match3_aim goal = game->level.goals[i];
        if (goal.kind < key->first_kind || goal.kind > key->last_kind ||
            ggi_match3_goal_lacks_pieces(game, census, goal))
            continue;
        ggi_put_text(writer, has_begun ? "" : key->name);
        ggi_put_text(writer, has_begun ? ", " : ": ");
        write_goal(game, goal, writer);
        has_begun = true;
    }
    ggi_put_text(writer, has_begun ? "\n" : "");
}

void ggi_match3_write_goals(const gg_match3 *game, const ggi_match3_census *census,
                            ggi_writer *writer) {
    for (size_t i = 0; i < GGI_COUNT(goal_keys); i++)
        write_goal_key(game, census, &goal_keys[i], writer);
}
