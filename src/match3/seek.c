#include "seek.h"

#include "blast.h"
#include "goals.h"
#include "hurts.h"
#include "strike.h"

/* What a strike on a cell does for the goals. Seeded games depend on this order. */
enum { NO_TARGET, ANY_TILE, ANY_PIECE, HELPFUL_TILE, HELPFUL_PIECE, COUNTS_AT_ONCE };

/* What the goals that are not yet met ask for. */
typedef struct seeker_wishes {
    ggi_match3_piece_set to_hurt; /* with the countdowns */
    int floor_to_lay;
    unsigned colors;
} seeker_wishes;

/* Marks the cells between each wanted piece and the exit that it would fall to. */
static void mark_delivery_ways(ggi_match3_sweep *sweep, ggi_match3_piece_set wanted) {
    ggi_match3_flow flow = ggi_match3_flow_of(sweep->game);
    for (int spot = 0; spot < sweep->board.spots; spot++)
        sweep->marks[spot] &= (uint8_t)~GGI_MATCH3_ON_DELIVERY_WAY;
    for (int first = 0; wanted && first < sweep->board.spots; first++) {
        int spot =
            ggi_match3_tile_is_among(&sweep->board, first, wanted) ? first : GGI_MATCH3_NOWHERE;
        while (spot != GGI_MATCH3_NOWHERE && !(sweep->marks[spot] & GGI_MATCH3_ON_DELIVERY_WAY)) {
            sweep->marks[spot] |= GGI_MATCH3_ON_DELIVERY_WAY;
            spot = flow.roles[spot] & GGI_MATCH3_IS_EXIT ? GGI_MATCH3_NOWHERE : flow.next[spot];
        }
    }
}

static seeker_wishes wishes_of(const gg_match3 *game) {
    seeker_wishes wishes = {.to_hurt = game->level.summary.countdowns};
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ggi_match3_aim aim = game->level.goals[goal];
        if (!ggi_match3_goal_left(game, &game->position, goal))
            continue;
        if (aim.kind == GG_MATCH3_GOAL_COLOR)
            wishes.colors |= 1u << aim.subject;
        else if (aim.kind == GG_MATCH3_GOAL_FILL)
            wishes.floor_to_lay = aim.subject;
        else if (ggi_match3_is_about_a_piece(aim.kind))
            wishes.to_hurt |= ggi_match3_only(aim.subject);
    }
    return wishes;
}

static int rank_as_target(const ggi_match3_sweep *sweep, const seeker_wishes *wishes, int spot) {
    const ggi_match3_grid *board = &sweep->board;
    if (sweep->marks[spot] & (GGI_MATCH3_STRUCK | GGI_MATCH3_SOUGHT))
        return NO_TARGET;
    int slot = ggi_match3_slot_hurt_by(sweep->game, board, spot, ggi_match3_blast_hit());
    if (slot == GGI_MATCH3_NOWHERE || ggi_match3_was_placed(sweep, spot, slot))
        return NO_TARGET;
    int piece = ggi_match3_piece_at(board, spot, slot);
    int floor = ggi_match3_piece_at(board, spot, GG_MATCH3_SLOT_FLOOR);
    if (ggi_match3_is_among(wishes->to_hurt, piece) ||
        (slot == GG_MATCH3_SLOT_TILE && ggi_match3_is_among(wishes->to_hurt, floor)))
        return COUNTS_AT_ONCE;
    if (ggi_match3_pieces_at(board, spot) & (wishes->to_hurt | sweep->game->level.summary.keys) ||
        sweep->marks[spot] & GGI_MATCH3_ON_DELIVERY_WAY ||
        wishes->colors >> ggi_match3_color_at(board, spot) & 1 ||
        (wishes->floor_to_lay && floor != wishes->floor_to_lay))
        return piece ? HELPFUL_PIECE : HELPFUL_TILE;
    return piece ? ANY_PIECE : ANY_TILE;
}

static int choose_target(ggi_match3_sweep *sweep) {
    int16_t *best = ggi_match3_sweep_room_of(sweep->game).cells;
    seeker_wishes wishes = wishes_of(sweep->game);
    mark_delivery_ways(sweep, wishes.to_hurt & sweep->game->level.summary.delivered);
    int best_rank = ANY_TILE;
    int count = 0;
    sweep->game->core.work += ggi_cell_count(&sweep->game->core);
    ggi_match3_count_work(sweep->game, 2 * sweep->board.spots);
    for (int spot = 0; spot < sweep->board.spots; spot++) {
        int rank = rank_as_target(sweep, &wishes, spot);
        if (rank > best_rank) {
            best_rank = rank;
            count = 0;
        }
        if (rank == best_rank)
            best[count++] = (int16_t)spot;
    }
    return count ? best[ggi_match3_pick(sweep->game, count)] : GGI_MATCH3_NOWHERE;
}

static void show_flight(const ggi_match3_sweep *sweep, int from, int target, uint8_t carried) {
    gg_match3 *game = sweep->game;
    gg_event flight = ggi_match3_event(game, GG_EVENT_SEEK, sweep->cue, target);
    flight.from_x = (int16_t)ggi_match3_x(game, from);
    flight.from_y = (int16_t)ggi_match3_y(game, from);
    flight.kind = carried;
    ggi_emit(&game->core, flight);
}

bool ggi_match3_seek(ggi_match3_sweep *sweep, int from, uint8_t carried) {
    int target = choose_target(sweep);
    if (target == GGI_MATCH3_NOWHERE)
        return false;
    sweep->marks[target] |= GGI_MATCH3_SOUGHT;
    ggi_match3_queue_landing(
        sweep,
        (ggi_match3_landing){target, carried, (uint8_t)ggi_match3_spreading_at(sweep, from)});
    if (sweep->game->core.animated)
        show_flight(sweep, from, target, carried);
    return true;
}

/* The cell is struck whatever the seeker carries. A bomb takes the colour that it finds there. */
void ggi_match3_land(ggi_match3_sweep *sweep, ggi_match3_landing landing) {
    ggi_match3_blast blast = ggi_match3_blast_of(sweep, landing.carried, landing.spot);
    uint8_t color = ggi_match3_color_at(&sweep->board, blast.spot);
    if (blast.color && color)
        blast.color = color;
    blast.spreading = landing.spreading;
    ggi_match3_blast_begin(sweep, &blast);
    ggi_match3_strike(sweep, blast.spot);
    ggi_match3_blast_finish(sweep, &blast);
    if (blast.kind == GG_MATCH3_SEEKER)
        ggi_match3_seek(sweep, blast.spot, GG_MATCH3_EMPTY);
}
