#include "maps.h"

#include "ways.h"

#include <string.h>

/* The parts of a cell's hardness. */
enum {
    ANY_HIT = 290,
    EACH_MISSING_LINE = 140,
    EACH_BLOCKED_LINE = 45,
    NO_LINE_AT_ALL = 450,
    EACH_CELL_UPSTREAM = 10
};

/* The parts of a cell's need, besides the hardness of what a goal wants there. */
enum { NEED_ON_THE_WAY = 550, NEED_OF_A_COUNTDOWN = 500, NEED_OF_A_GIFT = 25 /* percent */ };

/* The parts of a cell's obstruction. All but the first are percentages. */
enum {
    ANY_OBSTACLE = 130,
    OVER_A_NEED = 45,
    NEAR_A_NEED = 25,
    NEED_NEXT_DOOR = 65, /* how much of a need is felt one cell further away */
    NEED_DOWNSTREAM = 8,
    EACH_CELL_DOWNSTREAM = 6
};

/* How many of the three lines through a cell, along one axis, lie within runs of these lengths. */
static int lines_within(int before, int after) {
    return before + after >= 2 ? before + after - 1 : 0;
}

static int32_t hardness_at(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    int open[4];
    int free[4];
    for (int direction = 0; direction < 4; direction++) {
        int step = ggi_match3_step_towards(board->stride, direction);
        open[direction] = !ggi_match3_is_open(game, spot + step)       ? 0
                          : !ggi_match3_is_open(game, spot + 2 * step) ? 1
                                                                       : 2;
        free[direction] = !open[direction] || board->crate[spot + step]          ? 0
                          : open[direction] < 2 || board->crate[spot + 2 * step] ? 1
                                                                                 : 2;
    }
    int lines =
        lines_within(open[GG_UP], open[GG_DOWN]) + lines_within(open[GG_LEFT], open[GG_RIGHT]);
    int free_lines =
        lines_within(free[GG_UP], free[GG_DOWN]) + lines_within(free[GG_LEFT], free[GG_RIGHT]);
    return ANY_HIT + EACH_MISSING_LINE * (6 - lines) + EACH_BLOCKED_LINE * (lines - free_lines) +
           (lines ? 0 : NO_LINE_AT_ALL);
}

/* It is 0 for a spot that is no open cell. A cell comes after those upstream of it here. */
static void map_hardness(ggi_match3_maps *maps, const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    memset(maps->hardness, 0, (size_t)board.spots * sizeof *maps->hardness);
    memset(maps->is_fed, 0, (size_t)board.spots * sizeof *maps->is_fed);
    maps->total_hardness = 0;
    for (int node = ggi_match3_node_count(game) - 1; node >= 0; node--) {
        int spot = flow.nodes[node].spot;
        if (spot < 0) {
            maps->is_fed[~spot] = true;
            continue;
        }
        int upstream = flow.nodes[node].end - node - 1;
        maps->hardness[spot] =
            hardness_at(game, &board, spot) + EACH_CELL_UPSTREAM * (upstream < 9 ? upstream : 9);
        maps->total_hardness += maps->hardness[spot];
        if (flow.next[spot] != GGI_MATCH3_NOWHERE && !board.crate[spot] && !board.lock[spot])
            maps->is_fed[flow.next[spot]] |= maps->is_fed[spot];
    }
}

static int32_t need_at(const ggi_match3_appraiser *appraiser, const gg_match3 *game,
                       const ggi_match3_grid *board, int spot) {
    const ggi_match3_prices *prices = &appraiser->prices;
    const ggi_match3_summary *summary = &game->level.summary;
    int32_t hardness = appraiser->maps.hardness[spot];
    ggi_match3_piece_set pieces = ggi_match3_pieces_at(board, spot);
    int32_t need = 0;
    if (prices->floor_to_lay && !ggi_match3_is_among(pieces, prices->floor_to_lay))
        need += hardness;
    if (pieces & prices->wanted & ~summary->delivered)
        need += hardness;
    if (pieces & summary->countdowns)
        need += NEED_OF_A_COUNTDOWN;
    for (; pieces; pieces &= pieces - 1) {
        int32_t gift = prices->of[ggi_lowest_bit(pieces)].gift;
        need += gift > 0 ? gift * NEED_OF_A_GIFT / 100 : 0;
    }
    return need;
}

/* Returns how many cells it has visited. */
static int add_needs_on_the_ways(ggi_match3_maps *maps, const ggi_match3_grid *board,
                                 ggi_match3_piece_set travellers) {
    int visited = 0;
    for (int first = 0; first < board->spots; first++) {
        if (!ggi_match3_tile_is_among(board, first, travellers))
            continue;
        for (int spot = first; spot != GGI_MATCH3_NOWHERE; spot = maps->onward[spot], visited++)
            maps->need[spot] += NEED_ON_THE_WAY;
    }
    return visited;
}

static void sum_needs_by_line(ggi_match3_maps *maps, const gg_match3 *game) {
    memset(maps->row_need, 0, sizeof maps->row_need);
    memset(maps->column_need, 0, sizeof maps->column_need);
    for (int y = 0; y < game->core.height; y++) {
        for (int x = 0; x < game->core.width; x++) {
            maps->row_need[y] += maps->need[ggi_match3_spot(game, x, y)];
            maps->column_need[x] += maps->need[ggi_match3_spot(game, x, y)];
        }
    }
}

static void feel_need(int32_t *felt, int spot, int neighbor) {
    int32_t passed_on = felt[neighbor] * NEED_NEXT_DOOR / 100;
    felt[spot] = passed_on > felt[spot] ? passed_on : felt[spot];
}

/* Gives each cell the strongest need around it, which fades with the distance. */
static void spread_needs(int32_t *felt, const int32_t *need, const ggi_match3_grid *board) {
    memcpy(felt, need, (size_t)board->spots * sizeof *felt);
    for (int spot = 1; spot < board->spots; spot++) {
        feel_need(felt, spot, spot - 1);
        if (spot >= board->stride)
            feel_need(felt, spot, spot - board->stride);
        if ((spot + 1) % board->stride == 0)
            felt[spot] = 0;
    }
    for (int spot = board->spots - 2; spot >= 0; spot--) {
        feel_need(felt, spot, spot + 1);
        if (spot + board->stride < board->spots)
            feel_need(felt, spot, spot + board->stride);
        if ((spot + 1) % board->stride == 0)
            felt[spot] = 0;
    }
}

/* An obstacle matters for what it lies on, what it lies near, and what it keeps tiles from. */
static void map_obstruction(ggi_match3_maps *maps, const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    spread_needs(maps->obstruction, maps->need, &board);
    for (int node = 0; node < ggi_match3_node_count(game); node++) {
        int spot = flow.nodes[node].spot;
        if (spot < 0)
            continue;
        int32_t starved = 0;
        int next = flow.next[spot];
        for (int i = 0; i < 8 && next != GGI_MATCH3_NOWHERE; i++, next = flow.next[next])
            starved += EACH_CELL_DOWNSTREAM + maps->need[next] * NEED_DOWNSTREAM / 100;
        maps->obstruction[spot] =
            ANY_OBSTACLE + starved +
            (maps->need[spot] * OVER_A_NEED + maps->obstruction[spot] * NEAR_A_NEED) / 100;
    }
}

int ggi_match3_draw_maps(ggi_match3_appraiser *appraiser, const gg_match3 *game) {
    ggi_match3_maps *maps = &appraiser->maps;
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_piece_set travellers = appraiser->prices.wanted & game->level.summary.delivered;
    int visited = 8 * board.spots;
    map_hardness(maps, game);
    for (int spot = 0; spot < board.spots; spot++)
        maps->need[spot] = maps->hardness[spot] ? need_at(appraiser, game, &board, spot) : 0;
    if (travellers) {
        visited += ggi_match3_map_ways(appraiser, game);
        visited += add_needs_on_the_ways(maps, &board, travellers);
    }
    sum_needs_by_line(maps, game);
    map_obstruction(maps, game);
    return visited;
}
