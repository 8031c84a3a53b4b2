#include "level.h"

#include "../core/status.h"

const char *ggi_match3_cell_fault(const gg_match3_rules *rules, gg_match3_cell cell) {
    if (cell.terrain > GG_MATCH3_WALL || cell.kind > GG_MATCH3_INGREDIENT)
        return "a cell has an unknown terrain or kind";
    if (cell.color > (ggi_match3_has_color(cell.kind) ? rules->colors : 0))
        return "a cell has a colour that it cannot have";
    if (cell.terrain != GG_MATCH3_OPEN && (cell.kind || cell.jelly || cell.lock || cell.crate))
        return "a wall or a hole cannot hold a tile, jelly, a lock or a crate";
    if (cell.crate && cell.kind)
        return "a crate fills its cell, so no tile can be there";
    if (cell.lock && !cell.kind)
        return "a lock needs a tile to hold";
    return NULL;
}

void ggi_match3_census_add(ggi_match3_census *census, int x, int y, gg_match3_cell cell) {
    census->open[y] |= (uint32_t)(cell.terrain == GG_MATCH3_OPEN) << x;
    census->jelly += cell.jelly > 0;
    census->crates += cell.crate > 0;
    census->ingredients += cell.kind == GG_MATCH3_INGREDIENT;
}

ggi_match3_census ggi_match3_census_of(const ggi_match3_grid *grid) {
    ggi_match3_census census = {0};
    for (int y = 0; y * grid->stride < grid->spots; y++)
        for (int x = 0; x < grid->stride - 1; x++)
            ggi_match3_census_add(&census, x, y, ggi_match3_cell_at(grid, y * grid->stride + x));
    return census;
}

static bool has_room_for_a_line(const uint32_t *open) {
    for (int y = 0; y < GGI_MATCH3_MAX_SIDE; y++)
        if ((open[y] & open[y] >> 1 & open[y] >> 2) ||
            (y >= 2 && (open[y] & open[y - 1] & open[y - 2])))
            return true;
    return false;
}

const char *ggi_match3_level_fault(const gg_match3_rules *rules, const ggi_match3_census *census,
                                   gg_error *error) {
    if (!has_room_for_a_line(census->open)) {
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "the board has no room for a line of three; it needs three open cells in a "
                      "row or a column");
        return "board";
    }
    if (rules->goal_jelly && !census->jelly) {
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_jelly is set, but the level has no jelly; put some in a jelly grid");
        return "goal_jelly";
    }
    if (rules->goal_crates && !census->crates) {
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_crates is set, but the level has no crate; put some in a crate grid");
        return "goal_crates";
    }
    if (rules->goal_ingredients > census->ingredients) {
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_ingredients is %d, but the board has %d; write @ for each ingredient",
                      (int)rules->goal_ingredients, (int)census->ingredients);
        return "goal_ingredients";
    }
    return NULL;
}

void ggi_match3_trim_goals(gg_match3_rules *rules, const ggi_match3_census *census) {
    if (!census->jelly)
        rules->goal_jelly = 0;
    if (!census->crates)
        rules->goal_crates = 0;
    if (rules->goal_ingredients > census->ingredients)
        rules->goal_ingredients = census->ingredients;
}

int32_t ggi_match3_count_layers(const ggi_match3_grid *grid, const uint8_t *layers) {
    int32_t count = 0;
    for (int spot = 0; spot < grid->spots; spot++)
        count += layers[spot];
    return count;
}
