#include "describe.h"

#include "../core/text_scan.h"
#include "effects.h"
#include "goals.h"

#include <string.h>

void ggi_match3_make_described(gg_match3 *game) {
    game->level.is_described = true;
}

ggi_match3_draw_list ggi_match3_store_choices(gg_match3 *game, const ggi_match3_choice *choices,
                                              int count) {
    ggi_match3_definitions *definitions = ggi_match3_definitions_of(game);
    size_t size = (size_t)count * sizeof *choices;
    int start = 0;
    while (start + count <= definitions->choice_count &&
           memcmp(definitions->choices + start, choices, size) != 0)
        start++;
    if (start + count > definitions->choice_count) {
        start = definitions->choice_count;
        if (start + count > GGI_MATCH3_CHOICE_ROOM)
            return 0;
        memcpy(definitions->choices + start, choices, size);
        definitions->choice_count = (uint16_t)(start + count);
    }
    return (ggi_match3_draw_list)(16 * start + count);
}

const char *ggi_match3_thing_word(int thing) {
    static const char *const words[] = {"plain",   "stripe", "row_stripe", "column_stripe",
                                        "wrapped", "bomb",   "seeker"};
    return words[thing - GGI_MATCH3_THING_PLAIN];
}

static bool is_piece_of(const gg_match3 *game, int number) {
    return number >= 1 && number <= game->level.piece_count;
}

const char *ggi_match3_count_fault(ggi_match3_choice choice) {
    return choice.thing == GG_MATCH3_PIECE_INGREDIENT && choice.count > 1
               ? "an ingredient has no layers; define a delivered tile of your own"
               : NULL;
}

const char *ggi_match3_choice_fault(const gg_match3 *game, ggi_match3_choice choice) {
    if (is_piece_of(game, choice.thing))
        return ggi_match3_is_large(ggi_match3_piece_of(game, choice.thing))
                   ? "a block of several cells cannot be placed"
                   : ggi_match3_count_fault(choice);
    if (choice.thing <= GGI_MATCH3_MAX_PIECES || choice.thing >= GGI_MATCH3_THINGS)
        return "there is no such piece";
    if (choice.thing < GGI_MATCH3_THING_PLAIN &&
        choice.thing - GGI_MATCH3_THING_COLOR > game->rules.colors)
        return "the level has no such colour";
    return choice.count ? "only a piece has a count" : NULL;
}

/* What every choice of a list must be. */
typedef enum list_demand { ANY_THING, ONLY_TILES, ONLY_SPECIALS } list_demand;

static const char *list_fault(const gg_match3 *game, ggi_match3_draw_list list,
                              list_demand demand) {
    int count = ggi_match3_choice_count(list);
    if (count < 1 || count > GGI_MATCH3_MAX_CHOICES ||
        list / 16 + count > ggi_match3_definitions_of(game)->choice_count)
        return "a draw has no choices, or too many";
    for (int i = 0; i < count; i++) {
        ggi_match3_choice choice = ggi_match3_choices(game, list)[i];
        const char *fault = ggi_match3_choice_fault(game, choice);
        if (fault)
            return fault;
        if (demand == ONLY_TILES && ggi_match3_slot_of(game, choice.thing) != GG_MATCH3_SLOT_TILE)
            return "a source can only give tiles";
        if (demand == ONLY_SPECIALS && choice.thing <= GGI_MATCH3_THING_PLAIN)
            return "only a special can be fired: stripe, row_stripe, column_stripe, wrapped, bomb "
                   "or seeker";
    }
    return NULL;
}

static const char *target_fault(const gg_match3 *game, ggi_match3_effect effect) {
    if (effect.times)
        return is_piece_of(game, effect.times) && !effect.operand ? NULL : "there is no such piece";
    return ggi_match3_effect_width(effect) % 2 && ggi_match3_effect_height(effect) % 2
               ? NULL
               : "the sides of an area must be odd";
}

const char *ggi_match3_effect_fault(const gg_match3 *game, const ggi_match3_piece *piece,
                                    ggi_match3_effect effect) {
    const ggi_match3_effect_type *type = ggi_match3_effect_type_of(effect.type);
    if (!type)
        return "there is no such effect";
    if (type->traits & GGI_MATCH3_NEEDS_COLOR && !(piece->properties & GG_MATCH3_COLORED))
        return "only a colored tile can have this effect";
    int32_t number = ggi_match3_effect_number(effect);
    switch (type->form) {
    case GGI_MATCH3_FORM_THING:
        return effect.times ? "the effect takes no number"
                            : list_fault(game, effect.operand, ANY_THING);
    case GGI_MATCH3_FORM_THING_TIMES:
        return list_fault(game, effect.operand, ANY_THING);
    case GGI_MATCH3_FORM_TARGET:
        return target_fault(game, effect);
    case GGI_MATCH3_FORM_TIMES_SPECIAL:
        if (!effect.times)
            return "the number must be from 1 to 255";
        return effect.operand ? list_fault(game, effect.operand, ONLY_SPECIALS) : NULL;
    case GGI_MATCH3_FORM_NUMBER:
        return number >= 1 && number <= GGI_MATCH3_MAX_EFFECT_NUMBER
                   ? NULL
                   : "the number must be from 1 to 10000000";
    default:
        return number ? "the effect takes no number" : NULL;
    }
}

const char *ggi_match3_offer_fault(const gg_match3 *game, const ggi_match3_offer *offer) {
    return offer->chance > 100 ? "a chance is at most 100 percent"
                               : list_fault(game, offer->tiles, ONLY_TILES);
}

const char *ggi_match3_name_fault(const gg_match3 *game, const char *name, size_t length) {
    ggi_span whole = {.start = name, .end = name + length};
    ggi_span rest = whole;
    ggi_take_name(&rest);
    if (length < 2 || length >= sizeof ggi_match3_built_ins->name || !ggi_is_letter(*name) ||
        !ggi_span_is_empty(rest))
        return "a name is a letter, then letters, digits or _, 2 to 23 in all";
    bool is_word = ggi_span_is(whole, "all") || ggi_span_is(whole, "fill");
    for (int thing = GGI_MATCH3_THING_PLAIN; thing < GGI_MATCH3_THINGS; thing++)
        is_word |= ggi_span_is(whole, ggi_match3_thing_word(thing));
    if (is_word || ggi_match3_piece_named(game, name, length))
        return "that name is taken";
    return game->level.piece_count < GGI_MATCH3_MAX_PIECES
               ? NULL
               : "a level has at most 32 pieces, with the four built-in ones";
}

static const char *slot_fault(const ggi_match3_piece *piece) {
    const unsigned of_tiles = GG_MATCH3_COLORED | GG_MATCH3_DELIVERED | GG_MATCH3_HEAVY;
    bool is_fired_by_swap = ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_SWAPPED);
    if (piece->slot >= GGI_MATCH3_SLOTS)
        return "there is no such slot";
    if (piece->slot != GG_MATCH3_SLOT_TILE && (piece->properties & of_tiles || is_fired_by_swap))
        return "only a tile can be colored, delivered, heavy or swapped";
    if (piece->slot != GG_MATCH3_SLOT_FLOOR && piece->properties & GG_MATCH3_SPREADS)
        return "only a floor spreads; let another piece use the effect put";
    if (piece->slot != GG_MATCH3_SLOT_BLOCK && ggi_match3_is_large(piece))
        return "only a block has a size";
    return NULL;
}

const char *ggi_match3_piece_fault(const gg_match3 *game, const ggi_match3_piece *piece) {
    if (!piece->count || !piece->every || piece->points < 0)
        return "count and every must be 1 or more, and points 0 or more";
    if (!piece->width || !piece->height || piece->width > GGI_MATCH3_MAX_SIDE ||
        piece->height > GGI_MATCH3_MAX_SIDE)
        return "the sides of a block must be from 1 to 32";
    if (piece->only_color > game->rules.colors)
        return "the level has no such colour";
    unsigned with_effects = 0;
    for (int trigger = 0; trigger < GGI_MATCH3_TRIGGERS; trigger++)
        with_effects |= (unsigned)(ggi_match3_effect_count(piece, trigger) > 0) << trigger;
    if (piece->triggers != (with_effects | (piece->triggers & 1u << GG_MATCH3_TRIGGER_SWAPPED)))
        return "a trigger other than swapped needs an effect";
    return slot_fault(piece);
}

static bool is_family(uint8_t kind) {
    return kind < GGI_MATCH3_KINDS && ggi_match3_is_special(kind) &&
           ggi_match3_family(kind) == kind;
}

static const char *goal_fault(const gg_match3 *game, ggi_match3_aim goal) {
    if (goal.kind < GG_MATCH3_GOAL_PIECES || goal.kind > GG_MATCH3_GOAL_FIRED)
        return "there is no such kind of goal";
    if (ggi_match3_counts_down(goal.kind) ? goal.target < 1 : goal.target != 0)
        return "a goal must ask for 1 or more";
    if (goal.kind == GG_MATCH3_GOAL_FIRED) {
        bool has_good_partner =
            !goal.partner || (is_family(goal.partner) && goal.partner >= goal.subject);
        return is_family(goal.subject) && has_good_partner
                   ? NULL
                   : "the specials are stripe, wrapped, bomb and seeker";
    }
    if (!is_piece_of(game, goal.subject) || goal.partner)
        return "there is no such piece";
    if (goal.kind == GG_MATCH3_GOAL_FILL &&
        ggi_match3_slot_of(game, goal.subject) != GG_MATCH3_SLOT_FLOOR)
        return "only a floor can fill the board";
    return NULL;
}

const char *ggi_match3_add_goal(gg_match3 *game, ggi_match3_aim goal) {
    ggi_match3_level *level = &game->level;
    const char *fault = goal_fault(game, goal);
    if (fault)
        return fault;
    for (int i = 0; i < level->goal_count; i++)
        if (level->goals[i].kind == goal.kind && level->goals[i].subject == goal.subject &&
            level->goals[i].partner == goal.partner)
            return "that goal is given twice";
    if (level->goal_count == GGI_MATCH3_MAX_GOALS)
        return "a level has at most 16 goals";
    level->goals[level->goal_count++] = goal;
    return NULL;
}

static void add_rule_goal(ggi_match3_level *level, bool is_set, ggi_match3_aim goal) {
    if (is_set)
        level->goals[level->goal_count++] = goal;
}

void ggi_match3_describe_rules(gg_match3 *game) {
    const gg_match3_rules *rules = &game->rules;
    ggi_match3_level *level = &game->level;
    level->piece_count = GGI_MATCH3_BUILT_INS;
    add_rule_goal(level, rules->goal_score, (ggi_match3_aim){.kind = GG_MATCH3_GOAL_SCORE});
    add_rule_goal(level, rules->goal_jelly,
                  (ggi_match3_aim){.kind = GG_MATCH3_GOAL_JELLY, .subject = GG_MATCH3_PIECE_JELLY});
    add_rule_goal(
        level, rules->goal_crates,
        (ggi_match3_aim){.kind = GG_MATCH3_GOAL_CRATES, .subject = GG_MATCH3_PIECE_CRATE});
    add_rule_goal(level, rules->goal_ingredients,
                  (ggi_match3_aim){.kind = GG_MATCH3_GOAL_INGREDIENTS,
                                   .subject = GG_MATCH3_PIECE_INGREDIENT,
                                   .target = rules->goal_ingredients});
    for (int color = 1; color <= rules->colors; color++) {
        int32_t target = rules->goal_colors[color - 1];
        add_rule_goal(level, target,
                      (ggi_match3_aim){.kind = GG_MATCH3_GOAL_COLOR,
                                       .subject = (uint8_t)color,
                                       .target = target});
    }
    ggi_match3_summarize(game);
}

static bool is_countdown(const ggi_match3_piece *piece) {
    unsigned each_move = ggi_match3_traits_of(piece, GG_MATCH3_TRIGGER_TURN) |
                         ggi_match3_traits_of(piece, GG_MATCH3_TRIGGER_UNHURT);
    return each_move & GGI_MATCH3_LOSES ||
           (each_move & GGI_MATCH3_COUNTS_DOWN &&
            ggi_match3_traits_of(piece, GG_MATCH3_TRIGGER_ZERO) & GGI_MATCH3_LOSES);
}

static bool is_key(const ggi_match3_piece *piece) {
    for (int i = 0; i < ggi_match3_effect_count(piece, GG_MATCH3_TRIGGER_BROKEN); i++) {
        ggi_match3_effect effect = piece->effects[GG_MATCH3_TRIGGER_BROKEN][i];
        if (ggi_match3_effect_type_of(effect.type)->form == GGI_MATCH3_FORM_TARGET && effect.times)
            return true;
    }
    return false;
}

static void summarize_piece(ggi_match3_summary *summary, const ggi_match3_piece *piece,
                            ggi_match3_piece_set self) {
    bool minds_hurts = ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_UNHURT);
    summary->hurt_beside |= piece->properties & GG_MATCH3_HURT_BESIDE ? self : 0;
    summary->delivered |= piece->properties & GG_MATCH3_DELIVERED ? self : 0;
    summary->heavy |= piece->properties & GG_MATCH3_HEAVY ? self : 0;
    summary->spreading |= piece->properties & GG_MATCH3_SPREADS ? self : 0;
    summary->blast_stoppers |= piece->properties & GG_MATCH3_STOPS_BLAST ? self : 0;
    summary->fired_by_swap |= ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_SWAPPED) ? self : 0;
    summary->acting |=
        minds_hurts || ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_TURN) ? self : 0;
    summary->minding_hurts |= minds_hurts ? self : 0;
    summary->countdowns |= is_countdown(piece) ? self : 0;
    summary->keys |= is_key(piece) ? self : 0;
}

void ggi_match3_summarize(gg_match3 *game) {
    const gg_match3_rules *rules = &game->rules;
    const ggi_match3_level *level = &game->level;
    ggi_match3_summary *summary = &game->level.summary;
    memset(summary, 0, sizeof *summary);
    for (int piece = 1; piece <= level->piece_count; piece++)
        summarize_piece(summary, ggi_match3_piece_of(game, piece), ggi_match3_only(piece));
    for (int color = 1; color <= rules->colors; color++)
        if (!rules->deal_colors || rules->deal_colors >> (color - 1) & 1)
            summary->palette[summary->palette_size++] = (uint8_t)color;
    for (int goal = 0; goal < level->goal_count; goal++) {
        uint8_t deed = (uint8_t)(1 << ggi_match3_deed_counted_by(level->goals[goal].kind));
        summary->deeds |= deed;
        summary->counted_deeds |= ggi_match3_counts_down(level->goals[goal].kind) ? deed : 0;
    }
    for (int spot = 0; level->is_described && spot < game->shape.spots; spot++)
        summary->has_belts |= ggi_match3_route_at(game, spot).belt != GGI_MATCH3_NOWHERE;
    summary->has_plain_swaps = !rules->squares && !ggi_match3_has_taps(rules) && !summary->heavy &&
                               !summary->fired_by_swap;
    summary->is_classic = !level->is_described && !rules->squares && !rules->deal_colors;
}
