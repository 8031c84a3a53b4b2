/* The hash of a position. docs/match3-draws.md specifies it. */
#include "goals.h"
#include "outcome.h"

static uint64_t as_one_number(const uint8_t *bytes, size_t count) {
    uint64_t number = 0;
    for (size_t i = 0; i < count; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static int64_t cell_or_none(const gg_match3 *game, int spot) {
    return spot == GGI_MATCH3_NOWHERE ? -1 : (int64_t)ggi_match3_cell_of(game, spot);
}

static uint64_t fold_cells(const gg_match3 *game, uint64_t hash) {
    ggi_match3_grid board = ggi_match3_board(game);
    for (size_t i = 0; i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = ggi_match3_cell_at(&board, ggi_match3_spot_of(game, i));
        const uint8_t bytes[] = {cell.color, cell.kind,  cell.terrain, cell.jelly,
                                 cell.lock,  cell.crate, cell.tag};
        hash = ggi_hash(hash, as_one_number(bytes, sizeof bytes));
    }
    return hash;
}

static uint64_t fold_progress(const gg_match3 *game, uint64_t hash) {
    const ggi_match3_position *position = &game->position;
    const int64_t counters[] = {position->score,
                                position->moves_made,
                                position->moves_left,
                                ggi_match3_time_left(game, position),
                                position->steps,
                                cell_or_none(game, position->swapped[0]),
                                cell_or_none(game, position->swapped[1]),
                                position->second_blast_kind,
                                cell_or_none(game, position->second_blast_spot),
                                ggi_match3_state(game, position)};
    for (size_t i = 0; i < GGI_COUNT(counters); i++)
        hash = ggi_hash(hash, (uint64_t)counters[i]);
    for (int goal = 0; goal < game->level.goal_count; goal++)
        hash = ggi_hash(hash, (uint64_t)ggi_match3_goal_left(game, position, goal));
    return hash;
}

/* Folds the next number of a list, with its place, unless it is 0. */
static uint64_t fold_if_set(uint64_t hash, uint64_t *place, uint64_t number) {
    ++*place;
    return number ? ggi_hash(ggi_hash(hash, *place), number) : hash;
}

/* All of this is 0 in a game that release 1.0 could play, so such a game keeps its hash. */
static uint64_t fold_pieces(const gg_match3 *game, uint64_t hash) {
    const ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    const uint64_t move[] = {position->stage, position->has_stepped, position->is_doomed,
                             position->hurt, position->ending_steps};
    uint64_t place = 0;
    for (size_t i = 0; i < GGI_COUNT(move); i++)
        hash = fold_if_set(hash, &place, move[i]);
    if (!game->level.is_described)
        return hash;
    for (int thing = 1; thing < GGI_MATCH3_THINGS; thing++)
        hash = fold_if_set(hash, &place, position->moves_since_given[thing]);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        ggi_match3_names names = board.names[spot];
        const uint8_t bytes[] = {names.floor, names.piece, names.cover, names.count,
                                 ggi_match3_arrivals(game)[spot]};
        hash = fold_if_set(hash, &place, as_one_number(bytes, sizeof bytes));
    }
    return hash;
}

uint64_t gg_match3_hash(const gg_match3 *game) {
    if (!game)
        return 0;
    return fold_pieces(game,
                       fold_progress(game, fold_cells(game, ggi_hash_board_size(&game->core))));
}
