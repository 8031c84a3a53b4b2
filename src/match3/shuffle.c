#include "shuffle.h"

#include "deal.h"
#include "plant.h"

enum { SHUFFLE_TRIES = 32 };

/* A delivered piece keeps the place that the player has won for it. */
static bool is_shuffled(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    return ggi_match3_is_swappable(game, board, spot) &&
           !ggi_match3_tile_is_among(board, spot, game->level.summary.delivered);
}

/* Fisher and Yates's shuffle. */
static void scatter(const ggi_match3_hand *hand, int attempt) {
    for (int last = hand->count - 1; last > 0; last--) {
        int chosen = ggi_match3_draw(hand->game, last + 1, attempt);
        ggi_match3_exchange_held(hand, hand->spots[last], hand->spots[chosen]);
    }
}

/* Exchanges a matched tile with the first, from a drawn one on, that leaves neither in a line. */
static bool unmatch(const ggi_match3_hand *hand, int spot, int attempt) {
    int first = ggi_match3_draw(hand->game, hand->count, attempt);
    for (int i = 0; i < hand->count; i++) {
        int other = hand->spots[(first + i) % hand->count];
        ggi_match3_exchange_held(hand, spot, other);
        if (!ggi_match3_is_matched(&hand->board, spot) &&
            !ggi_match3_is_matched(&hand->board, other))
            return true;
        ggi_match3_exchange_held(hand, spot, other);
    }
    return false;
}

static bool unmatch_all(const ggi_match3_hand *hand, int attempt) {
    for (int i = 0; i < hand->count; i++)
        if (ggi_match3_is_matched(&hand->board, hand->spots[i]) &&
            !unmatch(hand, hand->spots[i], attempt))
            return false;
    return true;
}

static void put_back(const ggi_match3_hand *hand) {
    for (int i = 0; i < hand->count; i++)
        while (hand->origin[hand->spots[i]] != hand->spots[i])
            ggi_match3_exchange_held(hand, hand->spots[i], hand->origin[hand->spots[i]]);
}

/* A board crowded with one colour has few arrangements without a line, but its own is one. */
static bool rearrange(const ggi_match3_hand *hand) {
    for (int attempt = 0; attempt < SHUFFLE_TRIES; attempt++) {
        scatter(hand, attempt);
        if (unmatch_all(hand, attempt) && ggi_match3_plant_swap(hand, attempt))
            return true;
    }
    put_back(hand);
    return ggi_match3_plant_swap(hand, SHUFFLE_TRIES);
}

static void show_moves(const ggi_match3_hand *hand) {
    uint32_t beat = ggi_match3_show_shuffle(hand->game);
    for (int i = 0; i < hand->count; i++) {
        int spot = hand->spots[i];
        if (hand->origin[spot] != spot)
            ggi_match3_show_move(hand->game,
                                 (ggi_match3_motion){GG_EVENT_MOVE, GG_MOTION_SHUFFLE, beat},
                                 *ggi_match3_id(hand->game, spot), hand->origin[spot], spot);
    }
}

bool ggi_match3_shuffle(gg_match3 *game) {
    ggi_match3_hand hand = ggi_match3_take_hand(game, is_shuffled);
    hand.origin = ggi_match3_hand_room_of(game).origin;
    for (int i = 0; i < hand.count; i++)
        hand.origin[hand.spots[i]] = hand.spots[i];
    if (!rearrange(&hand))
        return ggi_match3_recolor_loose(game);
    if (game->core.animated)
        show_moves(&hand);
    return true;
}
