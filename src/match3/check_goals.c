/* Whether each goal of a level can be met. check_pieces.c has those that hurt pieces. */
#include "check.h"
#include "describe.h"

void ggi_match3_report_shortage(ggi_match3_checker *checker, ggi_match3_fault *fault,
                                int64_t supply) {
    if (supply)
        ggi_error_append(&fault->words, ", but the level can give at most %lld", (long long)supply);
    else
        ggi_error_append(&fault->words, ", but the level can give none");
    ggi_match3_report(checker, fault);
}

static ggi_match3_fault fatal_fault(int kind, int goal) {
    return (ggi_match3_fault){
        .kind = kind, .spot = GGI_MATCH3_NOWHERE, .goal = goal, .is_fatal = true};
}

/* The most times that the tiles of the start board can count as cleared: those of one colour, or
 * with 0 all of them. A tile that becomes a special counts then, and again when it fires. */
static int64_t most_clearings(const ggi_match3_outlook *outlook, int color) {
    int64_t tiles = 0;
    for (int spot = 0; spot < outlook->start.spots; spot++)
        tiles += outlook->start.kind[spot] &&
                 (!color || ggi_match3_color_at(&outlook->start, spot) == color);
    return outlook->made ? 2 * tiles : tiles;
}

static bool might_clear_a_tile(const ggi_match3_outlook *outlook) {
    for (int spot = 0; spot < outlook->start.spots; spot++) {
        const ggi_match3_prospect *cell = &outlook->cells[spot];
        if (cell->hurt & outlook->sorts.colored ||
            (cell->hits & ~GG_MATCH3_HURT_BESIDE && !ggi_match3_fixture_at(outlook, spot)))
            return true;
    }
    return false;
}

static int64_t best_tile_price(const ggi_match3_outlook *outlook) {
    const gg_match3_rules *rules = &outlook->game->rules;
    int64_t best = 0;
    for (size_t tier = 0; tier < GGI_COUNT(rules->tile_points); tier++)
        best = rules->tile_points[tier] > best ? rules->tile_points[tier] : best;
    return best * (100 + (int64_t)rules->cascade_percent * GGI_MATCH3_MAX_STEPS) / 100;
}

/* The points for every layer of the start board. */
static int64_t points_in_pieces(const ggi_match3_outlook *outlook) {
    int64_t points = 0;
    for (int spot = 0; spot < outlook->start.spots; spot++) {
        for (int slot = 0; slot < GGI_MATCH3_SLOTS; slot++) {
            int piece = ggi_match3_piece_at(&outlook->start, spot, slot);
            if (piece)
                points += (int64_t)ggi_match3_points_of(outlook->game, piece) *
                          ggi_match3_layers_at(&outlook->start, spot, slot);
        }
    }
    return points;
}

/* The pieces that might be hurt, and have points. */
static ggi_match3_piece_set pieces_that_score(const ggi_match3_outlook *outlook) {
    ggi_match3_piece_set pieces = 0;
    for (int spot = 0; spot < outlook->start.spots; spot++)
        pieces |= outlook->cells[spot].hurt;
    for (int piece = 1; piece <= outlook->game->level.piece_count; piece++)
        if (!ggi_match3_points_of(outlook->game, piece))
            pieces &= ~ggi_match3_only(piece);
    return pieces;
}

static void check_score_goal(ggi_match3_checker *checker, int goal) {
    const ggi_match3_outlook *outlook = &checker->outlook;
    int64_t target = checker->game->rules.goal_score;
    int64_t price = might_clear_a_tile(outlook) ? best_tile_price(outlook) : 0;
    ggi_match3_piece_set scoring = pieces_that_score(outlook);
    int64_t supply = price * most_clearings(outlook, 0) + points_in_pieces(outlook);
    bool is_renewed =
        outlook->born & (scoring | (price ? outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE] : 0));
    ggi_match3_fault fault = fatal_fault(GG_MATCH3_FINDING_SHORT_SUPPLY, goal);
    ggi_error_append(&fault.words, "goal_score asks for %lld points", (long long)target);
    if (!price && !scoring) {
        fault.kind = GG_MATCH3_FINDING_NO_POINTS;
        ggi_error_append(&fault.words, ", but %s, and no piece that can be hurt has points",
                         best_tile_price(outlook) ? "no tile can be cleared"
                                                  : "tile_points are all 0");
        ggi_match3_report(checker, &fault);
    } else if (!is_renewed && supply < target) {
        ggi_match3_report_shortage(checker, &fault, supply);
    }
}

static bool is_dealt(const gg_match3 *game, int color) {
    return !game->rules.deal_colors || game->rules.deal_colors >> (color - 1) & 1;
}

/* A shuffle may give any tile a colour that is dealt, and a placed tile keeps the colour that it
 * finds. With two colours, a cascade that is cut short may deal the others too. */
static void check_color_goal(ggi_match3_checker *checker, int goal, ggi_match3_aim aim) {
    const gg_match3 *game = checker->game;
    const ggi_match3_outlook *outlook = &checker->outlook;
    bool is_drawn = is_dealt(game, aim.subject);
    int64_t supply = most_clearings(outlook, is_drawn ? 0 : aim.subject);
    bool is_renewed =
        is_drawn ? outlook->born & outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE]
                 : outlook->new_colors >> aim.subject & 1 || (supply && outlook->places_tiles);
    ggi_match3_fault fault = fatal_fault(GG_MATCH3_FINDING_SHORT_SUPPLY, goal);
    ggi_error_append(&fault.words, "goal_colors asks for %d of %c", (int)aim.target,
                     ggi_match3_letter(aim.subject));
    if (!might_clear_a_tile(outlook)) {
        ggi_error_append(&fault.words, ", but no tile can be cleared");
        ggi_match3_report(checker, &fault);
    } else if (!is_renewed && supply < aim.target) {
        fault.is_fatal = is_drawn || game->level.summary.palette_size > 2;
        if (!is_drawn)
            ggi_error_append(&fault.words, ", which deal_colors leaves out");
        ggi_match3_report_shortage(checker, &fault, supply);
    }
}

/* The most specials of a family that might be fired, or be swapped in a combo. */
static int64_t supply_of_specials(const ggi_match3_outlook *outlook, uint8_t family,
                                  bool is_for_combo) {
    int thing = ggi_match3_thing_of_special(family);
    bool might_be_copied = (family == GG_MATCH3_ROW_STRIPE || family == GG_MATCH3_SEEKER) &&
                           ggi_match3_is_among(outlook->held, thing) &&
                           ggi_match3_is_among(outlook->held, GGI_MATCH3_THING_BOMB);
    if (might_be_copied ||
        ggi_match3_is_among(outlook->born | outlook->made | (is_for_combo ? 0 : outlook->carried),
                            thing))
        return INT32_MAX;
    int64_t supply = 0;
    for (int spot = 0; spot < outlook->start.spots; spot++)
        supply += ggi_match3_family(outlook->start.kind[spot]) == family;
    return supply;
}

static const char *word_for_special(uint8_t family) {
    return ggi_match3_thing_word(ggi_match3_thing_of_special(family));
}

static void check_fired_goal(ggi_match3_checker *checker, int goal, ggi_match3_aim aim) {
    const gg_match3_rules *rules = &checker->game->rules;
    int64_t supply = supply_of_specials(&checker->outlook, aim.subject, aim.partner);
    int64_t partners =
        aim.partner ? supply_of_specials(&checker->outlook, aim.partner, true) : supply;
    uint8_t scarce = partners < supply ? aim.partner : aim.subject;
    supply = partners < supply ? partners : supply;
    if (aim.partner == aim.subject && supply < INT32_MAX)
        supply /= 2;
    if (supply >= aim.target)
        return;
    ggi_match3_fault fault = fatal_fault(GG_MATCH3_FINDING_SHORT_SUPPLY, goal);
    ggi_error_append(&fault.words, "no match makes a %s, because %s; goal_fired asks for %d %s",
                     word_for_special(scarce),
                     !rules->specials                                ? "specials are off"
                     : scarce == GG_MATCH3_SEEKER && !rules->squares ? "squares are off"
                                                                     : "its shape has no room",
                     (int)aim.target, word_for_special(aim.subject));
    if (aim.partner)
        ggi_error_append(&fault.words, "+%s", word_for_special(aim.partner));
    ggi_match3_report_shortage(checker, &fault, supply);
}

static void report_unfilled_cell(ggi_match3_checker *checker, ggi_match3_fault fault, int spot) {
    const gg_match3 *game = checker->game;
    const ggi_match3_outlook *outlook = &checker->outlook;
    int floor = ggi_match3_piece_at(&outlook->start, spot, GG_MATCH3_SLOT_FLOOR);
    int obstacle = floor && !ggi_match3_is_among(outlook->cells[spot].goes, floor)
                       ? floor
                       : ggi_match3_fixture_at(outlook, spot);
    fault.spot = spot;
    ggi_error_append(&fault.words, "%s can never be laid in this cell",
                     ggi_match3_piece_of(game, fault.piece)->name);
    if (obstacle)
        ggi_error_append(&fault.words, ": nothing can break its %s",
                         ggi_match3_piece_of(game, obstacle)->name);
    else
        ggi_error_append(&fault.words, ": no tile can be cleared there");
    ggi_match3_report(checker, &fault);
}

static void check_fill_goal(ggi_match3_checker *checker, int goal, ggi_match3_aim aim) {
    const gg_match3 *game = checker->game;
    const ggi_match3_outlook *outlook = &checker->outlook;
    bool might_be_laid = ggi_match3_is_among(
        outlook->born | (outlook->held & game->level.summary.spreading), aim.subject);
    ggi_match3_fault fault = fatal_fault(GG_MATCH3_FINDING_UNREACHED, goal);
    fault.piece = aim.subject;
    for (int spot = 0; spot < game->shape.spots; spot++) {
        if (!ggi_match3_is_open(game, spot) ||
            ggi_match3_is_among(outlook->cells[spot].held, aim.subject))
            continue;
        if (might_be_laid) {
            report_unfilled_cell(checker, fault, spot);
            continue;
        }
        fault.kind = GG_MATCH3_FINDING_SHORT_SUPPLY;
        ggi_error_append(&fault.words, "%s is to fill the board, but %s, and no effect lays it",
                         ggi_match3_piece_of(game, aim.subject)->name,
                         ggi_match3_is_among(game->level.summary.spreading, aim.subject)
                             ? "there is none to spread from"
                             : "it does not spread");
        ggi_match3_report(checker, &fault);
        return;
    }
}

void ggi_match3_check_goal(ggi_match3_checker *checker, int goal) {
    ggi_match3_aim aim = checker->game->level.goals[goal];
    switch (aim.kind) {
    case GG_MATCH3_GOAL_SCORE:
        check_score_goal(checker, goal);
        break;
    case GG_MATCH3_GOAL_COLOR:
        check_color_goal(checker, goal, aim);
        break;
    case GG_MATCH3_GOAL_FIRED:
        check_fired_goal(checker, goal, aim);
        break;
    case GG_MATCH3_GOAL_FILL:
        check_fill_goal(checker, goal, aim);
        break;
    default:
        ggi_match3_check_piece(checker, goal, aim);
    }
}
