#include "deal.h"

#include "plant.h"
#include "view.h"

#include <string.h>

enum { TRIES = 16, MENDING_ROUNDS = 16 };

/* One of the colours that make no line on the spot; or any, if all do. */
static uint8_t draw_color(const ggi_match3_hand *hand, int spot, int attempt) {
    int colors = hand->game->rules.colors;
    uint8_t allowed[GGI_MATCH3_MAX_COLORS];
    int count = 0;
    for (int color = 1; color <= colors; color++)
        if (!ggi_match3_would_match(&hand->board, spot, (uint8_t)color))
            allowed[count++] = (uint8_t)color;
    if (count == 0)
        return (uint8_t)(1 + ggi_match3_draw(hand->game, colors, attempt));
    return allowed[ggi_match3_draw(hand->game, count, attempt)];
}

static void paint(const ggi_match3_hand *hand, const int16_t *spots, int count, int attempt) {
    ggi_match3_count_work(hand->game, count * hand->game->rules.colors);
    for (int i = 0; i < count; i++)
        hand->board.color[spots[i]] = 0;
    for (int i = 0; i < count; i++)
        hand->board.color[spots[i]] = draw_color(hand, spots[i], attempt);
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
    for (int attempt = 0; attempt < TRIES && hand->count; attempt++) {
        paint(hand, hand->spots, hand->count, attempt);
        if (mend(hand, attempt) && (ggi_match3_scan_lines(&hand->board, hand->board.spots,
                                                          ggi_match3_masks_of(hand->game)) ||
                                    ggi_match3_plant_swap(hand, attempt)))
            return true;
    }
    return false;
}

static bool is_undealt(const ggi_match3_grid *board, int spot) {
    return ggi_match3_has_color(board->kind[spot]) && !board->color[spot];
}

static bool is_colored(const ggi_match3_grid *board, int spot) {
    return board->color[spot];
}

static bool is_colored_and_loose(const ggi_match3_grid *board, int spot) {
    return board->color[spot] && !board->lock[spot];
}

void ggi_match3_deal(gg_match3 *game) {
    ggi_match3_hand hand = ggi_match3_take_hand(game, is_undealt);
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

void ggi_match3_recolor_all(gg_match3 *game) {
    ggi_match3_hand hand = ggi_match3_take_hand(game, is_colored);
    uint8_t *shown = keep_colors(&hand);
    for (int spot = 0; spot < hand.board.spots; spot++) {
        if (hand.board.kind[spot] != GG_MATCH3_WRAPPED_ARMED)
            continue;
        hand.board.kind[spot] = GG_MATCH3_PLAIN;
        shown[spot] = 0; /* so that it shows even if its colour comes out the same */
    }
    deal_hand(&hand);
    show_recoloring(&hand, shown);
}
