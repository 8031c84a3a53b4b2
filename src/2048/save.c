/* 2048's part of a save. */
#include "../core/save.h"

#include "game.h"
#include "judge.h"

static size_t length_of_2048(size_t cells, uint32_t version) {
    (void)version;
    return 2 * cells + 8 + 8 + 1;
}

static void write_2048(const ggi_game *core, uint32_t version, ggi_writer *writer) {
    (void)version;
    const gg_2048 *game = (const gg_2048 *)core;
    ggi_put_bytes(writer, ggi_2048_start_ranks(game), ggi_cell_count(core));
    ggi_put_bytes(writer, ggi_2048_ranks(&game->position), ggi_cell_count(core));
    ggi_put_uint(writer, (uint64_t)game->position.score, 8);
    ggi_put_uint(writer, (uint64_t)game->position.moves_made, 8);
    ggi_put_byte(writer, game->position.target_reached);
}

static bool read_ranks(const gg_2048 *game, ggi_reader *reader, uint8_t *ranks) {
    size_t cells = ggi_cell_count(&game->core);
    ggi_take_bytes(reader, ranks, cells);
    return ggi_2048_highest_rank(ranks, cells) <= game->shape.top_rank;
}

static const char *read_2048(ggi_game *core, uint32_t version, ggi_reader *reader) {
    (void)version;
    gg_2048 *game = (gg_2048 *)core;
    ggi_2048_position *position = &game->position;
    if (!read_ranks(game, reader, ggi_2048_start_ranks(game)) ||
        !read_ranks(game, reader, ggi_2048_ranks(position)))
        return "a tile is larger than its rules allow";
    position->score = (int64_t)ggi_take_uint(reader, 8);
    position->moves_made = (int64_t)ggi_take_uint(reader, 8);
    if (position->score < 0 || position->moves_made < 0)
        return "its score or count of moves is negative";
    uint8_t reached = ggi_take_byte(reader);
    position->target_reached = reached && game->shape.target_rank <= game->shape.top_rank;
    ggi_2048_judge(game);
    return position->target_reached == reached ? NULL : "its goal does not fit its board";
}

static const ggi_save_codec save_codec_of_2048 = {.ops = &ggi_2048_ops,
                                                  .game_code = {'2', '0', '4', '8'},
                                                  .version = 2,
                                                  .length = length_of_2048,
                                                  .write = write_2048,
                                                  .read = read_2048};

gg_status gg_2048_save(const gg_2048 *game, void *buffer, size_t capacity, size_t *length) {
    return ggi_save(&save_codec_of_2048, (const ggi_game *)game, buffer, capacity, length);
}

gg_status gg_2048_load(const void *data, size_t length, const gg_host *host, gg_2048 **game,
                       gg_error *error) {
    return ggi_load(&save_codec_of_2048, data, length, host, game, error);
}
