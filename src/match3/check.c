/* gg_match3_check, and its findings that concern no goal. */
#include "check.h"

#include "../core/bytes.h"
#include "chart.h"
#include "effects.h"
#include "game.h"
#include "goals.h"

#include <string.h>

void ggi_match3_report(ggi_match3_checker *checker, ggi_match3_fault *fault) {
    if (checker->count++ >= checker->capacity)
        return;
    gg_match3_finding *finding = &checker->findings[checker->count - 1];
    *finding = (gg_match3_finding){.kind = fault->kind,
                                   .unwinnable = fault->is_fatal,
                                   .x = -1,
                                   .y = -1,
                                   .goal = fault->goal,
                                   .piece = fault->piece};
    if (fault->spot != GGI_MATCH3_NOWHERE) {
        finding->x = ggi_match3_x(checker->game, fault->spot);
        finding->y = ggi_match3_y(checker->game, fault->spot);
        ggi_error_append(&fault->words, "; see cell (%d, %d)", (int)finding->x, (int)finding->y);
    }
    memcpy(finding->message, fault->words.message, sizeof finding->message - 1);
}

static void check_feeding(ggi_match3_checker *checker) {
    const gg_match3 *game = checker->game;
    if (ggi_match3_is_among(checker->outlook.born, GGI_MATCH3_THING_FRESH))
        return;
    ggi_match3_fault fault = ggi_match3_fault_at(GG_MATCH3_FINDING_NO_SOURCE, GGI_MATCH3_NOWHERE);
    for (int spot = game->shape.spots - 1; spot >= 0; spot--)
        if (ggi_match3_flow_of(game).roles[spot] & GGI_MATCH3_IS_SOURCE)
            fault.spot = spot;
    ggi_error_append(&fault.words, "no new tile can enter the board, because %s",
                     fault.spot != GGI_MATCH3_NOWHERE
                         ? "a piece that nothing can break lies on every source"
                     : game->level.lists_sources
                         ? "the sources grid marks no open cell"
                         : "a wall stands before every flow; draw a border with holes (_), or add "
                           "a sources grid");
    ggi_match3_report(checker, &fault);
}

static void report_closed_route(ggi_match3_checker *checker, int spot, const char *route,
                                const char *consequence) {
    if (ggi_match3_is_open(checker->game, spot))
        return;
    ggi_match3_fault fault = ggi_match3_fault_at(GG_MATCH3_FINDING_CLOSED_ROUTE, spot);
    bool is_wall = checker->outlook.start.terrain[spot] == GG_MATCH3_WALL;
    ggi_error_append(&fault.words, "%s a %s, so %s", route, is_wall ? "wall" : "hole", consequence);
    ggi_match3_report(checker, &fault);
}

static void check_route(ggi_match3_checker *checker, int spot) {
    const ggi_match3_level *level = &checker->game->level;
    ggi_match3_route route = ggi_match3_route_at(checker->game, spot);
    if (route.portal != GGI_MATCH3_NOWHERE) {
        report_closed_route(checker, spot, "a portal starts on", "no tile enters it");
        report_closed_route(checker, route.portal, "a portal leads to", "no tile passes it");
    }
    if (route.belt != GGI_MATCH3_NOWHERE)
        report_closed_route(checker, spot, "a belt runs over", "it skips that cell");
    if (level->lists_sources && route.source != GGI_MATCH3_NO_SOURCE)
        report_closed_route(checker, spot, "a source lies on", "it gives nothing");
    if (level->lists_exits && route.is_exit)
        report_closed_route(checker, spot, "an exit lies on", "nothing leaves by it");
}

static void check_source_is_used(ggi_match3_checker *checker, int source) {
    const gg_match3 *game = checker->game;
    for (int spot = 0; spot < game->shape.spots; spot++)
        if (ggi_match3_source_at(game, spot) == GGI_MATCH3_FIRST_SOURCE + source)
            return;
    ggi_match3_fault fault =
        ggi_match3_fault_at(GG_MATCH3_FINDING_UNUSED_SOURCE, GGI_MATCH3_NOWHERE);
    char letter = ggi_match3_definitions_of(game)->sources[source].letter;
    ggi_error_append(&fault.words, "source %c is on no cell; write %c in the sources grid", letter,
                     letter);
    ggi_match3_report(checker, &fault);
}

static void report_idle_word(ggi_match3_checker *checker, int kind, int piece, const char *words) {
    ggi_match3_fault fault = ggi_match3_fault_at(kind, GGI_MATCH3_NOWHERE);
    fault.piece = piece;
    ggi_error_append(&fault.words, "%s %s", ggi_match3_piece_of(checker->game, piece)->name, words);
    ggi_match3_report(checker, &fault);
}

static void check_definition(ggi_match3_checker *checker, int number) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(checker->game, number);
    unsigned traits = 0;
    for (int trigger = 0; trigger < GG_MATCH3_TRIGGER_ZERO; trigger++)
        traits |= ggi_match3_traits_of(piece, trigger);
    if (piece->every > 1 && !ggi_match3_is_among(checker->game->level.summary.acting, number))
        report_idle_word(checker, GG_MATCH3_FINDING_IDLE_EVERY, number,
                         "has every=, which does nothing without the trigger turn or unhurt");
    if (ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_ZERO) && !(traits & GGI_MATCH3_COUNTS_DOWN))
        report_idle_word(checker, GG_MATCH3_FINDING_IDLE_ZERO, number,
                         "has zero=, which never fires without an effect such as turn=count");
}

/* A goal checks its own piece. */
static void check_other_deliveries(ggi_match3_checker *checker) {
    const ggi_match3_level *level = &checker->game->level;
    ggi_match3_piece_set pieces = level->summary.delivered;
    for (int goal = 0; goal < level->goal_count; goal++)
        if (ggi_match3_is_about_a_piece(level->goals[goal].kind))
            pieces &= ~ggi_match3_only(level->goals[goal].subject);
    for (; pieces; pieces &= pieces - 1)
        ggi_match3_check_piece(checker, GGI_MATCH3_NOWHERE,
                               (ggi_match3_aim){.kind = GG_MATCH3_GOAL_PIECES,
                                                .subject = (uint8_t)ggi_lowest_bit(pieces)});
}

static void check_level(ggi_match3_checker *checker) {
    const gg_match3 *game = checker->game;
    check_feeding(checker);
    for (int goal = 0; goal < game->level.goal_count; goal++)
        ggi_match3_check_goal(checker, goal);
    check_other_deliveries(checker);
    for (int spot = 0; spot < game->shape.spots; spot++)
        check_route(checker, spot);
    for (int source = 0; source < game->level.source_count; source++)
        check_source_is_used(checker, source);
    for (int piece = 1; piece <= game->level.piece_count; piece++)
        check_definition(checker, piece);
}

/* It works on a copy, since an edit may have given the game another flow than it started with. */
static gg_status check_copy(gg_match3 *copy, ggi_match3_checker *checker) {
    ggi_match3_prospect *cells = ggi_allocate(&copy->core.host, ggi_match3_prospects_size(copy));
    if (!cells)
        return GG_ERR_MEMORY;
    ggi_match3_chart_flow(copy, ggi_match3_start_board(copy).terrain);
    checker->game = copy;
    checker->outlook = ggi_match3_foresee(copy, cells);
    check_level(checker);
    ggi_release(&copy->core.host, cells, ggi_match3_prospects_size(copy));
    return GG_OK;
}

gg_status gg_match3_check(const gg_match3 *game, gg_match3_finding *findings, size_t capacity,
                          size_t *count) {
    if (!game || !ggi_output_is_valid(findings, capacity, count))
        return GG_ERR_ARGUMENT;
    ggi_match3_checker checker = {.findings = findings, .capacity = capacity};
    gg_match3 *copy = NULL;
    gg_status status = ggi_match3_make_trial_copy(game, &copy);
    if (status == GG_OK)
        status = check_copy(copy, &checker);
    gg_match3_destroy(copy);
    return status == GG_OK ? ggi_output_status(findings, capacity, checker.count, count) : status;
}
