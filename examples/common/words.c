#include "words.h"

static const char *name_of_special(int kind) {
    return kind == GG_MATCH3_WRAPPED      ? "wrapped"
           : kind == GG_MATCH3_COLOR_BOMB ? "bomb"
           : kind == GG_MATCH3_SEEKER     ? "seeker"
                                          : "stripe";
}

phrase words_for_name(const gg_match3_piece *piece) {
    phrase words = {""};
    for (const char *letter = piece->name; *letter; letter++)
        phrase_add(&words, "%c", *letter == '_' ? ' ' : *letter);
    return words;
}

phrase words_for_goal(const struct scene *scene, const struct goal *goal) {
    static const char *const built_in[] = {"points", "jelly", "crates", "ingredients", "tiles"};
    phrase words = {""};
    if (goal->kind < COUNT(built_in))
        phrase_add(&words, "%s", built_in[goal->kind]);
    else if (goal->kind == GG_MATCH3_GOAL_FIRED)
        phrase_add(&words, "%s%s%s", name_of_special(goal->subject), goal->partner ? "+" : "",
                   goal->partner ? name_of_special(goal->partner) : "");
    else
        words = words_for_name(&scene->setting.pieces[goal->piece]);
    if (goal->kind == GG_MATCH3_GOAL_LAYERS || goal->kind == GG_MATCH3_GOAL_FILL)
        phrase_add(&words, goal->kind == GG_MATCH3_GOAL_FILL ? " to spread" : " layers");
    return words;
}

static const char *remedy_for(const gg_match3_piece *piece) {
    static const char *const by_hurts[] = {"no match or blast hurts it",
                                           "match the tile in it",
                                           "match beside it",
                                           "match in or beside it",
                                           "only a blast hurts it",
                                           "match the tile in it, or blast it",
                                           "match beside it, or blast it",
                                           "match in or beside it, or blast it"};
    enum { HURTS = GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE | GG_MATCH3_HURT_BY_BLAST };
    if (piece->properties & GG_MATCH3_DELIVERED)
        return "bring it to an exit";
    if (piece->properties & GG_MATCH3_COLORED)
        return "match it by its colour";
    if (piece->properties & GG_MATCH3_SPREADS)
        return "matches that touch it spread it";
    if (piece->slot == GG_MATCH3_SLOT_FLOOR)
        return "clear the tile on it";
    return by_hurts[piece->properties & HURTS];
}

phrase words_for_piece(const gg_match3_piece *piece) {
    const struct {
        bool holds;
        const char *words;
    } traits[] = {{piece->only_color != 0, "only one colour's matches count"},
                  {piece->properties & GG_MATCH3_STOPS_BLAST, "it stops stripes"},
                  {piece->properties & GG_MATCH3_HEAVY, "it cannot be swapped"},
                  {counts_down(piece), "it goes off at 0"},
                  {piece->triggers >> GG_MATCH3_TRIGGER_TURN & 1 && !counts_down(piece),
                   "it acts as moves pass"},
                  {piece->triggers >> GG_MATCH3_TRIGGER_UNHURT & 1, "it acts if left alone"},
                  {piece->triggers >> GG_MATCH3_TRIGGER_SWAPPED & 1, "any swap fires it"},
                  {piece->triggers >> GG_MATCH3_TRIGGER_BROKEN & 1, "it acts when broken"}};
    phrase words = words_for_name(piece);
    phrase_capitalize(&words);
    phrase_add(&words, ": %s", remedy_for(piece));
    for (int i = 0; i < COUNT(traits); i++)
        if (traits[i].holds)
            phrase_add(&words, "; %s", traits[i].words);
    phrase_add(&words, ".");
    return words;
}

phrase words_for_cell(const struct scene *scene, point cell) {
    const uint8_t *pieces = scene_cell(scene, cell)->pieces;
    const struct tile *tile = scene_tile_at(scene, cell);
    const int stack[] = {pieces[GG_LAYER_LOCK], pieces[GG_LAYER_CRATE], tile ? tile->piece : 0,
                         pieces[GG_LAYER_JELLY]};
    for (int i = 0; i < COUNT(stack); i++)
        if (stack[i])
            return words_for_piece(&scene->setting.pieces[stack[i]]);
    return (phrase){""};
}

const char *words_for_merging(const struct setting *setting) {
    static const char *const rules[] = {
        [GG_2048_MERGE_PAIRS] = "Two equal tiles merge.",
        [GG_2048_MERGE_TRIPLES] = "Three equal tiles in a line merge.",
        [GG_2048_MERGE_FIBONACCI] = "Neighbours in the series 1, 1, 2, 3, 5, 8 merge."};
    return rules[setting->rules_2048.merge];
}

phrase words_for_end(const struct scene *scene) {
    phrase words = {""};
    if (scene->state == GG_STATE_WON)
        return (phrase){"You won!"};
    if (scene->setting.kind == GG_GAME_MINES)
        return (phrase){"Boom! You lost."};
    if (scene->last_trigger && scene->state == GG_STATE_LOST)
        phrase_add(&words, "Game over: the %s went off.",
                   words_for_name(&scene->setting.pieces[scene->last_trigger]).text);
    else
        phrase_add(&words, "Game over: %s.",
                   scene->counters[GG_COUNTER_TIME_LEFT_MS] == 0 ? "time is up"
                   : scene->counters[GG_COUNTER_MOVES_LEFT] == 0 ? "out of moves"
                                                                 : "no move is left");
    return words;
}
