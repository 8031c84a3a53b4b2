#include "deal.h"

#include "plant.h"
#include "scan.h"

#include <string.h>

enum { DEAL_TRIES = 16, MENDING_ROUNDS = 16 };

/* The colour of two cells as a bit, if they have the same; bit 0 stands for none that can match. */
static unsigned shared_color(uint8_t first, uint8_t second) {
    return (unsigned)(first == second && first < GGI_MATCH3_UNMATCHABLE) << (first & 15);
}

/* A bit for each colour for which ggi_match3_would_match holds, all found at once. */
static unsigned colors_that_would_match(const ggi_match3_grid *board, int spot) {
    const uint8_t *place = board->color + spot;
    const int steps[] = {1, board->stride, -1, -board->stride, 1};
    unsigned colors = shared_color(place[-1], place[1]) |
                      shared_color(place[-board->stride], place[board->stride]);
    for (int side = 0; side < 4; side++) {
        uint8_t beside = place[steps[side]];
        colors |= shared_color(beside, place[2 * steps[side]]);
        if (board->has_squares && beside == place[steps[side + 1]])
            colors |= shared_color(beside, place[steps[side] + steps[side + 1]]);
    }
    return colors;
}

/* One of the colours that make no match on the spot; or any, if all do. */
static uint8_t draw_unmatched_color(const ggi_match3_hand *hand, int spot, int attempt) {
    uint8_t allowed[GGI_MATCH3_MAX_COLORS];
    int count = 0;
    unsigned matching = colors_that_would_match(&hand->board, spot);
    for (int i = 0; i < hand->color_count; i++) {
        allowed[count] = hand->colors[i];
        count += !(matching >> hand->colors[i] & 1);
    }
    if (count == 0)
        return hand->colors[ggi_match3_draw(hand->game, hand->color_count, attempt)];
    return allowed[ggi_match3_draw(hand->game, count, attempt)];
}

static void paint(const ggi_match3_hand *hand, const int16_t *spots, int count, int attempt) {
    ggi_match3_count_work(hand->game, count * hand->game->rules.colors);
    for (int i = 0; i < count; i++)
        hand->board.color[spots[i]] = 0;
    for (int i = 0; i < count; i++)
        hand->board.color[spots[i]] = ggi_match3_color_under_cover(
            hand->game, &hand->board, spots[i], draw_unmatched_color(hand, spots[i], attempt));
}

/* Given tiles can leave a cell no colour that makes no line. Dealing that line again changes the
 * dealt neighbours that hemmed it in. Returns whether no tile of the hand is in a line. */
static bool mend(const ggi_match3_hand *hand, int attempt) {
    int16_t *matched = ggi_match3_hand_room_of(hand->game).matched;
    for (int round = 1;; round++) {
        int count = 0;
        for (int i = 0; i < hand->count; i++)
            if (ggi_match3_is_matched(&hand->board, hand->spots[i]))
                matched[count++] = hand->spots[i];
        if (count == 0 || round > MENDING_ROUNDS)
            return count == 0;
        paint(hand, matched, count, attempt + round);
    }
}

/* A board that was given a line needs no legal swap. On failure the last try stands. */
static bool deal_hand(const ggi_match3_hand *hand) {
    for (int attempt = 0; attempt < DEAL_TRIES && hand->count; attempt++) {
        paint(hand, hand->spots, hand->count, attempt);
        if (mend(hand, attempt) && (ggi_match3_scan_matches(hand->game, hand->board.spots) ||
                                    ggi_match3_plant_swap(hand, attempt)))
            return true;
    }
    return false;
}

static bool lacks_its_color(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    return !board->color[spot] && ggi_match3_has_color(&game->rules, board->kind[spot]);
}

static bool is_colored_or_armed(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    (void)game;
    return board->color[spot] || board->kind[spot] == GG_MATCH3_WRAPPED_ARMED;
}

static bool is_colored_and_loose(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    (void)game;
    return board->color[spot] && !board->lock[spot];
}

void ggi_match3_deal(gg_match3 *game) {
    ggi_match3_hand hand = ggi_match3_take_hand(game, lacks_its_color);
    deal_hand(&hand);
}

static uint8_t *keep_colors(const ggi_match3_hand *hand) {
    uint8_t *kept = ggi_match3_hand_room_of(hand->game).old_colors;
    return memcpy(kept, hand->board.color, (size_t)hand->board.spots);
}

static void show_recoloring(const ggi_match3_hand *hand, const uint8_t *shown) {
    gg_match3 *game = hand->game;
    if (!game->core.animated)
        return;
    ggi_match3_cue cue = {ggi_match3_show_shuffle(game), 0};
    for (int i = 0; i < hand->count; i++)
        if (hand->board.color[hand->spots[i]] != shown[hand->spots[i]])
            ggi_match3_show_tile(game, GG_EVENT_CHANGE, cue, hand->spots[i]);
}

bool ggi_match3_recolor_loose(gg_match3 *game) {
    ggi_match3_hand hand = ggi_match3_take_hand(game, is_colored_and_loose);
    const uint8_t *before = keep_colors(&hand);
    bool dealt = deal_hand(&hand);
    if (dealt)
        show_recoloring(&hand, before);
    else
        memcpy(hand.board.color, before, (size_t)hand.board.spots);
    return dealt;
}

/* Two colours may leave no way to avoid a match, but three always do. */
void ggi_match3_recolor_all(gg_match3 *game) {
    static const uint8_t every_color[GGI_MATCH3_MAX_COLORS] = {1, 2, 3, 4, 5, 6, 7, 8};
    ggi_match3_hand hand = ggi_match3_take_hand(game, is_colored_or_armed);
    uint8_t *shown = keep_colors(&hand);
    for (int spot = 0; spot < hand.board.spots; spot++) {
        if (hand.board.kind[spot] != GG_MATCH3_WRAPPED_ARMED)
            continue;
        hand.board.kind[spot] = GG_MATCH3_PLAIN;
        shown[spot] = 0; /* so that it shows even if its colour comes out the same */
    }
    deal_hand(&hand);
    if (ggi_match3_scan_matches(game, hand.board.spots)) {
        hand.colors = every_color;
        hand.color_count = game->rules.colors;
        deal_hand(&hand);
    }
    show_recoloring(&hand, shown);
}
