#include "pieces.h"

#include "../core/sized.h"
#include "../core/text_scan.h"

#include <string.h>

#define GGI_MATCH3_ONE_LAYER .every = 1, .count = 1, .width = 1, .height = 1

const ggi_match3_piece ggi_match3_built_ins[GGI_MATCH3_BUILT_INS] = {
    {.name = "jelly", .slot = GG_MATCH3_SLOT_FLOOR, GGI_MATCH3_ONE_LAYER},
    {.name = "ingredient",
     .slot = GG_MATCH3_SLOT_TILE,
     .properties = GG_MATCH3_DELIVERED,
     GGI_MATCH3_ONE_LAYER},
    {.name = "crate",
     .slot = GG_MATCH3_SLOT_BLOCK,
     .properties = GG_MATCH3_HURT_BESIDE | GG_MATCH3_HURT_BY_BLAST,
     GGI_MATCH3_ONE_LAYER},
    {.name = "lock",
     .slot = GG_MATCH3_SLOT_COVER,
     .properties = GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BY_BLAST,
     GGI_MATCH3_ONE_LAYER}};

static bool piece_has_name(const ggi_match3_piece *piece, const char *name, size_t length) {
    if (strlen(piece->name) != length)
        return false;
    for (size_t i = 0; i < length; i++)
        if (ggi_lower(piece->name[i]) != ggi_lower(name[i]))
            return false;
    return true;
}

int ggi_match3_piece_named(const gg_match3 *game, const char *name, size_t length) {
    for (int piece = 1; piece <= game->level.piece_count; piece++)
        if (piece_has_name(ggi_match3_piece_of(game, piece), name, length))
            return piece;
    return 0;
}

/* Large blocks are grouped in reading order: the first cell that no block has claimed yet is the
 * top left of the next. Blocks go whole and never come, so the grouping need not be stored. */
int ggi_match3_corner_of(const gg_match3 *game, const ggi_match3_grid *grid, int spot, int slot) {
    int number = ggi_match3_piece_at(grid, spot, slot);
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
    if (!ggi_match3_is_large(piece))
        return spot;
    int claimed_until[GGI_MATCH3_MAX_SIDE] = {0}; /* by column, the first row that is free */
    for (int corner = 0; corner < spot; corner++) {
        int x = ggi_match3_x(game, corner);
        int y = ggi_match3_y(game, corner);
        if (grid->names[corner].piece != number || y < claimed_until[x])
            continue;
        for (int i = 0; i < piece->width; i++)
            claimed_until[x + i] = y + piece->height;
        if (ggi_match3_y(game, spot) < claimed_until[ggi_match3_x(game, spot)])
            return corner;
    }
    return spot;
}

int32_t gg_match3_piece_count(const gg_match3 *game) {
    return game ? game->level.piece_count : 0;
}

gg_status gg_match3_get_piece(const gg_match3 *game, int32_t number, gg_match3_piece *piece,
                              size_t size) {
    if (number < 1 || number > gg_match3_piece_count(game))
        return GG_ERR_ARGUMENT;
    const ggi_match3_piece *row = ggi_match3_piece_of(game, number);
    gg_match3_piece ours = {.slot = row->slot,
                            .width = row->width,
                            .height = row->height,
                            .count = row->count,
                            .only_color = row->only_color,
                            .properties = row->properties,
                            .triggers = row->triggers};
    memcpy(ours.name, row->name, sizeof ours.name);
    return ggi_sized_write(piece, size, &ours, sizeof ours);
}

int32_t gg_match3_find_piece(const gg_match3 *game, const char *name) {
    return game && name ? ggi_match3_piece_named(game, name, strlen(name)) : 0;
}
