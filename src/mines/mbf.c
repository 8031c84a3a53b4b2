/* MBF, the board file of the community's programs: a byte each for the width and the height, the
 * count of mines in two bytes, big-endian, and then a byte each for every mine's x and y. */
#include "../core/bytes.h"
#include "../core/game.h"
#include "../core/status.h"
#include "game.h"
#include "layout.h"

enum { HEADER_LENGTH = 4, MAX_SIDE = 255 };

static size_t file_length(const gg_mines_rules *rules) {
    return HEADER_LENGTH + 2 * (size_t)rules->mines;
}

gg_status gg_mines_to_mbf(const gg_mines *game, void *buffer, size_t capacity, size_t *length) {
    if (!game || !ggi_output_is_valid(buffer, capacity, length))
        return GG_ERR_ARGUMENT;
    const gg_mines_rules *rules = &game->rules;
    *length = 0;
    if (!game->position.is_laid)
        return GG_REJECTED;
    if (rules->width > MAX_SIDE || rules->height > MAX_SIDE || rules->topology != GG_MINES_SQUARE)
        return GG_ERR_LIMIT;
    gg_status status = ggi_output_status(buffer, capacity, file_length(rules), length);
    if (status != GG_OK || !buffer)
        return status;
    ggi_writer writer = {buffer, capacity, 0};
    uint8_t header[HEADER_LENGTH] = {(uint8_t)rules->width, (uint8_t)rules->height,
                                     (uint8_t)(rules->mines >> 8), (uint8_t)rules->mines};
    ggi_put_bytes(&writer, header, sizeof header);
    for (int32_t y = 0; y < rules->height; y++)
        for (int32_t x = 0; x < rules->width; x++)
            if (ggi_mines_is_mine(game, ggi_cell_at(&game->core, x, y)))
                ggi_put_bytes(&writer, (uint8_t[]){(uint8_t)x, (uint8_t)y}, 2);
    return GG_OK;
}

static gg_status read_header(const uint8_t *data, size_t length, gg_mines_rules *rules,
                             gg_error *error) {
    if (!data)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the MBF file is NULL");
    if (length < HEADER_LENGTH)
        return GGI_FAIL(error, GG_ERR_FORMAT,
                        "the MBF file is too short: it has %zu bytes, and its header takes %d",
                        length, HEADER_LENGTH);
    *rules = (gg_mines_rules){.size = sizeof *rules,
                              .width = data[0],
                              .height = data[1],
                              .mines = data[2] << 8 | data[3]};
    if (rules->width == 0 || rules->height == 0)
        return GGI_FAIL(error, GG_ERR_FORMAT,
                        "the MBF board is %d by %d; its width and height must be from 1 to %d",
                        data[0], data[1], MAX_SIDE);
    if (length != file_length(rules))
        return GGI_FAIL(error, GG_ERR_FORMAT,
                        "the MBF file is too %s: it has %zu bytes, and %d mines take %zu",
                        length < file_length(rules) ? "short" : "long", length, (int)rules->mines,
                        file_length(rules));
    return ggi_mines_schema.find_conflict(rules, error) ? ggi_error_blame(error, 0, 0) : GG_OK;
}

static gg_status read_mines(gg_mines *game, const uint8_t *data, gg_error *error) {
    for (size_t offset = HEADER_LENGTH; offset < file_length(&game->rules); offset += 2) {
        int x = data[offset];
        int y = data[offset + 1];
        if (!ggi_on_board(&game->core, x, y))
            return GGI_FAIL(error, GG_ERR_FORMAT,
                            "the mine at byte %zu, (%d, %d), is off the board, which is %d by %d",
                            offset, x, y, data[0], data[1]);
        uint32_t cell = (uint32_t)ggi_cell_at(&game->core, x, y);
        if (ggi_mines_is_mine(game, cell))
            return GGI_FAIL(error, GG_ERR_FORMAT,
                            "the mine at byte %zu, (%d, %d), is repeated; a cell holds one mine",
                            offset, x, y);
        ggi_mines_toggle(game, cell);
    }
    game->layout_is_given = true;
    ggi_game_deal(&game->core);
    return GG_OK;
}

gg_status gg_mines_from_mbf(const void *data, size_t length, const gg_host *host, gg_mines **game,
                            gg_error *error) {
    gg_mines_rules rules;
    ggi_game *made = NULL;
    gg_status status = ggi_handle_clear(game, error);
    if (status == GG_OK)
        status = read_header(data, length, &rules, error);
    if (status == GG_OK)
        status = ggi_game_allocate(&ggi_mines_ops, &rules, 0, host, &made, error);
    if (status == GG_OK)
        status = read_mines((gg_mines *)made, data, error);
    return ggi_game_hand_over(made, status, game, error);
}
