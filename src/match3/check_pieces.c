/* Whether the pieces that a goal needs can be hurt, and whether there are enough of them. */
#include "check.h"
#include "goals.h"

static const char *name_of_piece(const ggi_match3_checker *checker, int piece) {
    return ggi_match3_piece_of(checker->game, piece)->name;
}

/* What the piece that starts on the spot adds to the goal; 0 if none does. */
static int worth_at_start(const ggi_match3_checker *checker, int spot, ggi_match3_aim aim) {
    const ggi_match3_grid *start = &checker->outlook.start;
    const ggi_match3_piece *piece = ggi_match3_piece_of(checker->game, aim.subject);
    if (ggi_match3_piece_at(start, spot, piece->slot) != aim.subject ||
        ggi_match3_corner_of(checker->game, start, spot, piece->slot) != spot)
        return 0;
    return aim.kind == GG_MATCH3_GOAL_LAYERS && !(piece->properties & GG_MATCH3_COLORED)
               ? ggi_match3_layers_at(start, spot, piece->slot)
               : 1;
}

/* A goal that counts needs its pieces hurt. One that wants none left only needs them gone. */
static bool might_count_from(const ggi_match3_checker *checker, int spot, ggi_match3_aim aim) {
    const ggi_match3_prospect *cell = &checker->outlook.cells[spot];
    return ggi_match3_is_among(ggi_match3_counts_down(aim.kind) ? cell->breaks : cell->goes,
                               aim.subject);
}

static void explain_floor(const ggi_match3_checker *checker, ggi_match3_fault *fault) {
    const ggi_match3_outlook *outlook = &checker->outlook;
    const char *name = name_of_piece(checker, fault->piece);
    fault->kind = GG_MATCH3_FINDING_UNREACHED;
    if (outlook->cells[fault->spot].held & outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE])
        ggi_error_append(&fault->words, "no match or blast can clear a tile on this %s", name);
    else
        ggi_error_append(&fault->words, "no tile can reach this %s", name);
}

static void explain_unhurt(const ggi_match3_checker *checker, ggi_match3_fault *fault) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(checker->game, fault->piece);
    const unsigned by_a_match = GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE | GG_MATCH3_COLORED;
    ggi_error_append(&fault->words, "nothing can hurt this %s: ", piece->name);
    if (!(piece->properties & (by_a_match | GG_MATCH3_HURT_BY_BLAST)))
        ggi_error_append(&fault->words, "it has no hurt=, and no effect hits it");
    else if (!(piece->properties & by_a_match))
        ggi_error_append(&fault->words, "it needs a blast, and none can reach it");
    else if (piece->only_color && !(checker->outlook.colors >> piece->only_color & 1))
        ggi_error_append(&fault->words, "it needs colour %c, which no tile has",
                         ggi_match3_letter(piece->only_color));
    else
        ggi_error_append(&fault->words, "no hit that it minds can reach it");
}

/* Says why the piece that starts on the fault's spot stays there. */
static void explain_staying(const ggi_match3_checker *checker, ggi_match3_fault *fault) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(checker->game, fault->piece);
    int fixture = ggi_match3_fixture_at(&checker->outlook, fault->spot);
    bool is_floor = piece->slot == GG_MATCH3_SLOT_FLOOR;
    if (piece->properties & GG_MATCH3_DELIVERED)
        fault->kind = GG_MATCH3_FINDING_NO_EXIT;
    if (piece->properties & GG_MATCH3_SPREADS) {
        ggi_error_append(&fault->words, "%s spreads, and so is never hurt", piece->name);
    } else if (fixture && fixture != fault->piece && piece->slot != GG_MATCH3_SLOT_COVER) {
        fault->kind = is_floor ? GG_MATCH3_FINDING_UNREACHED : fault->kind;
        ggi_error_append(&fault->words, "this %s lies under %s that nothing can break", piece->name,
                         name_of_piece(checker, fixture));
    } else if (is_floor) {
        explain_floor(checker, fault);
    } else if (fault->kind == GG_MATCH3_FINDING_NO_EXIT) {
        ggi_error_append(&fault->words, "this %s has no way to an exit", piece->name);
    } else {
        explain_unhurt(checker, fault);
    }
}

static ggi_match3_fault fault_of_goal(int kind, int spot, int goal, ggi_match3_aim aim) {
    return (ggi_match3_fault){.kind = kind, .spot = spot, .goal = goal, .piece = aim.subject};
}

/* Each layer of a floor takes a tile, so one of several layers needs new tiles to come. */
static void warn_of_starved_floor(ggi_match3_checker *checker, ggi_match3_fault fault) {
    const ggi_match3_outlook *outlook = &checker->outlook;
    const ggi_match3_piece *piece = ggi_match3_piece_of(checker->game, fault.piece);
    const ggi_match3_prospect *cell = &outlook->cells[fault.spot];
    int layers = outlook->start.jelly[fault.spot];
    if (piece->slot != GG_MATCH3_SLOT_FLOOR || layers < 2 || piece->triggers ||
        piece->properties & GG_MATCH3_HURT_BY_BLAST ||
        ggi_match3_is_among(outlook->hit_by_name, fault.piece) ||
        ggi_match3_is_among(cell->held, GGI_MATCH3_THING_FRESH) ||
        cell->born & outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE] ||
        !ggi_match3_is_among(outlook->born, GGI_MATCH3_THING_FRESH))
        return;
    fault.kind = GG_MATCH3_FINDING_UNREACHED;
    fault.is_fatal = false;
    ggi_error_append(&fault.words, "this %s has %d layers, but no new tile falls to it",
                     piece->name, layers);
    ggi_match3_report(checker, &fault);
}

/* What a level has of one goal's piece. */
typedef struct piece_supply {
    int64_t at_start, usable; /* the second is the part of the first that might count */
    bool is_renewed;          /* new ones might come, and count */
    int wasted_at;            /* a spot where new ones come that cannot count, or none */
} piece_supply;

static piece_supply supply_of_piece(const ggi_match3_checker *checker, ggi_match3_aim aim) {
    piece_supply supply = {.wasted_at = GGI_MATCH3_NOWHERE};
    for (int spot = checker->game->shape.spots - 1; spot >= 0; spot--) {
        int worth = worth_at_start(checker, spot, aim);
        bool might_count = might_count_from(checker, spot, aim);
        supply.at_start += worth;
        supply.usable += might_count ? worth : 0;
        if (!ggi_match3_is_among(checker->outlook.cells[spot].born, aim.subject))
            continue;
        supply.is_renewed |= might_count;
        supply.wasted_at = might_count ? supply.wasted_at : spot;
    }
    return supply;
}

static void check_newcomers(ggi_match3_checker *checker, int goal, ggi_match3_aim aim,
                            const piece_supply *supply, bool is_short) {
    bool is_delivered = ggi_match3_is_among(checker->game->level.summary.delivered, aim.subject);
    const char *name = name_of_piece(checker, aim.subject);
    ggi_match3_fault fault =
        fault_of_goal(GG_MATCH3_FINDING_SHORT_SUPPLY, supply->wasted_at, goal, aim);
    fault.is_fatal = is_short;
    if (supply->wasted_at != GGI_MATCH3_NOWHERE && (is_delivered || is_short)) {
        fault.kind = is_delivered ? GG_MATCH3_FINDING_NO_EXIT : GG_MATCH3_FINDING_UNBREAKABLE;
        ggi_error_append(&fault.words, "the %s that enters here %s", name,
                         is_delivered ? "has no way to an exit" : "can never be hurt");
        ggi_match3_report(checker, &fault);
    } else if (is_short && supply->at_start < aim.target) {
        ggi_error_append(&fault.words, "a goal asks for %d %s%s", (int)aim.target,
                         aim.kind == GG_MATCH3_GOAL_LAYERS ? "layers of " : "", name);
        ggi_match3_report_shortage(checker, &fault, supply->usable);
    }
}

void ggi_match3_check_piece(ggi_match3_checker *checker, int goal, ggi_match3_aim aim) {
    piece_supply supply = supply_of_piece(checker, aim);
    bool is_short = !supply.is_renewed && supply.usable < aim.target;
    for (int spot = 0; spot < checker->game->shape.spots; spot++) {
        if (!worth_at_start(checker, spot, aim))
            continue;
        ggi_match3_fault fault = fault_of_goal(GG_MATCH3_FINDING_UNBREAKABLE, spot, goal, aim);
        fault.is_fatal = is_short || !ggi_match3_counts_down(aim.kind);
        if (might_count_from(checker, spot, aim)) {
            warn_of_starved_floor(checker, fault);
        } else {
            explain_staying(checker, &fault);
            ggi_match3_report(checker, &fault);
        }
    }
    check_newcomers(checker, goal, aim, &supply, is_short);
}
