#include "plant.h"

#include "scan.h"

/* The three tiles that a swap would line up: the one that moves, then the two that it joins. */
enum { TRIO = 3 };

static bool paint_trio(const ggi_match3_hand *hand, const int *trio, uint8_t color) {
    const ggi_match3_grid *board = &hand->board;
    uint8_t before[TRIO];
    bool matched = false;
    for (int i = 0; i < TRIO; i++) {
        before[i] = board->color[trio[i]];
        board->color[trio[i]] = color;
    }
    for (int i = 0; i < TRIO; i++)
        matched |= ggi_match3_is_matched(board, trio[i]);
    for (int i = 0; matched && i < TRIO; i++)
        board->color[trio[i]] = before[i];
    return !matched;
}

static int find_spare(const ggi_match3_hand *hand, const int *trio, uint8_t color) {
    for (int i = 0; i < hand->count; i++) {
        int spot = hand->spots[i];
        if (hand->board.color[spot] == color && spot != trio[0] && spot != trio[1] &&
            spot != trio[2])
            return spot;
    }
    return GGI_MATCH3_NOWHERE;
}

/* A shuffle has only the tiles that it holds, so it fetches the colour from elsewhere. */
static bool fetch_trio(const ggi_match3_hand *hand, const int *trio, uint8_t color) {
    const ggi_match3_grid *board = &hand->board;
    int sources[TRIO];
    int fetched = 0;
    for (; fetched < TRIO; fetched++) {
        int spot = trio[fetched];
        sources[fetched] = board->color[spot] == color ? spot : find_spare(hand, trio, color);
        if (sources[fetched] == GGI_MATCH3_NOWHERE)
            break;
        if (sources[fetched] != spot)
            ggi_match3_exchange_held(hand, spot, sources[fetched]);
    }
    bool works = fetched == TRIO;
    for (int i = 0; works && i < TRIO; i++)
        works = !ggi_match3_is_matched(board, trio[i]) && !ggi_match3_is_matched(board, sources[i]);
    while (!works && fetched--)
        if (sources[fetched] != trio[fetched])
            ggi_match3_exchange_held(hand, trio[fetched], sources[fetched]);
    return works;
}

static bool can_have_color(const ggi_match3_hand *hand, int spot, uint8_t color) {
    uint8_t present = hand->board.color[spot];
    return present == color || (ggi_match3_can_match(present) && hand->is_held[spot]);
}

static bool plant_trio(const ggi_match3_hand *hand, const int *trio, int first_color) {
    for (int i = 0; i < hand->color_count; i++) {
        uint8_t color = hand->colors[(first_color + i) % hand->color_count];
        if (can_have_color(hand, trio[0], color) && can_have_color(hand, trio[1], color) &&
            can_have_color(hand, trio[2], color) &&
            (hand->origin ? fetch_trio : paint_trio)(hand, trio, color))
            return true;
    }
    return false;
}

/* Tries each line of three through the landing cell. The nearer cell of a pair comes first, so
 * that the edge of the board stops a pair before its far cell is read. */
static bool plant_move(const ggi_match3_hand *hand, int mover, int landing, int first_color) {
    static const int pairs[][2] = {{-1, -2}, {-1, 1}, {1, 2}};
    for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
        int step = ggi_match3_step_along(&hand->board, axis);
        for (int i = 0; i < 3; i++) {
            int trio[TRIO] = {mover, landing + pairs[i][0] * step, landing + pairs[i][1] * step};
            if (trio[1] != mover && trio[2] != mover && plant_trio(hand, trio, first_color))
                return true;
        }
    }
    return false;
}

static bool plant_at(const ggi_match3_hand *hand, int landing, int first_color) {
    const ggi_match3_grid *board = &hand->board;
    const int movers[] = {landing - board->stride, landing + 1, landing + board->stride,
                          landing - 1};
    if (!ggi_match3_is_swappable(hand->game, board, landing))
        return false;
    for (int side = GG_UP; side <= GG_LEFT; side++)
        if (ggi_match3_is_swappable(hand->game, board, movers[side]) &&
            plant_move(hand, movers[side], landing, first_color))
            return true;
    return false;
}

bool ggi_match3_plant_swap(const ggi_match3_hand *hand, int attempt) {
    gg_match3 *game = hand->game;
    if (ggi_match3_scan_swaps(game, hand->board.spots))
        return true;
    int cells = (int)ggi_cell_count(&game->core);
    int first_cell = ggi_match3_draw(game, cells, attempt);
    int first_color = ggi_match3_draw(game, hand->color_count, attempt);
    for (int i = 0; i < cells; i++)
        if (plant_at(hand, ggi_match3_spot_of(game, (size_t)((first_cell + i) % cells)),
                     first_color))
            return true;
    return false;
}
