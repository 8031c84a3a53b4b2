#include "cells.h"

#include "../core/status.h"

/* Whether a cell may show that number in that slot. 0 is the built-in piece, or no piece. */
static bool fits_slot(const gg_match3 *game, int piece, int slot) {
    return !piece || (piece > GGI_MATCH3_BUILT_INS && piece <= game->level.piece_count &&
                      ggi_match3_piece_of(game, piece)->slot == slot);
}

static const char *names_fault(const gg_match3 *game, gg_match3_cell cell) {
    if ((cell.floor && !cell.jelly) || (cell.cover && !cell.lock) ||
        (cell.piece && !cell.kind && !cell.crate))
        return "a cell names a piece that it does not hold";
    if (!fits_slot(game, cell.floor, GG_MATCH3_SLOT_FLOOR) ||
        !fits_slot(game, cell.cover, GG_MATCH3_SLOT_COVER) ||
        !fits_slot(game, cell.piece, cell.crate ? GG_MATCH3_SLOT_BLOCK : GG_MATCH3_SLOT_TILE))
        return "a cell names a piece that the level lacks, or one of another slot";
    if ((cell.count != 0) != (cell.kind && cell.piece))
        return "a tile has a count if it is a piece, and not otherwise";
    if (cell.kind && cell.piece) {
        bool is_colored = ggi_match3_piece_of(game, cell.piece)->properties & GG_MATCH3_COLORED;
        if (cell.kind != (is_colored ? GG_MATCH3_PLAIN : GG_MATCH3_INGREDIENT))
            return "a colored piece has the kind of a plain tile, and any other that of an "
                   "ingredient";
    }
    return cell.lock && ggi_match3_holds_large_block(game, cell)
               ? "a block of several cells cannot be covered"
               : NULL;
}

/* Release 1.0 refuses a lock on a crate, and so does any level that it could read. */
const char *ggi_match3_cell_fault(const gg_match3 *game, gg_match3_cell cell) {
    if (cell.terrain > GG_MATCH3_WALL || cell.kind >= GGI_MATCH3_KINDS)
        return "a cell has an unknown terrain or kind";
    if (cell.color > (ggi_match3_has_color(&game->rules, cell.kind) ? game->rules.colors : 0))
        return "a cell has a colour that it cannot have";
    if (cell.terrain != GG_MATCH3_OPEN && (cell.kind || cell.jelly || cell.lock || cell.crate))
        return "a wall or a hole cannot hold a tile, jelly, a lock or a crate";
    if (cell.crate && cell.kind)
        return "a crate fills its cell, so no tile can be there";
    if (cell.lock && !cell.kind && !(cell.crate && game->level.is_described))
        return "a lock needs a tile to hold";
    return names_fault(game, cell);
}

/* Lets a large block claim its cells, from its top left one. */
static const char *claim_cells(ggi_match3_census *census, const gg_match3 *game, int x, int y,
                               gg_match3_cell cell) {
    const ggi_match3_piece *block = ggi_match3_piece_of(game, cell.piece);
    if (!ggi_on_board(&game->core, x + block->width - 1, y + block->height - 1))
        return "a block of several cells runs off the board";
    for (int column = x; column < x + block->width; column++) {
        if (y < census->claims[column].until_row)
            return "two blocks of several cells overlap";
        census->claims[column].piece = cell.piece;
        census->claims[column].count = cell.crate;
        census->claims[column].until_row = (uint8_t)(y + block->height);
    }
    return NULL;
}

static const char *large_block_fault(ggi_match3_census *census, const gg_match3 *game, int x, int y,
                                     gg_match3_cell cell) {
    bool is_large = ggi_match3_holds_large_block(game, cell);
    if (is_large &&
        ggi_match3_route_at(game, ggi_match3_spot(game, x, y)).belt != GGI_MATCH3_NOWHERE)
        return "a block of several cells cannot lie on a belt";
    if (y >= census->claims[x].until_row)
        return is_large ? claim_cells(census, game, x, y, cell) : NULL;
    if (cell.piece != census->claims[x].piece || cell.crate != census->claims[x].count)
        return "a block of several cells must be named in each of them, with the same count";
    return NULL;
}

void ggi_match3_census_add(ggi_match3_census *census, const gg_match3 *game, int x, int y,
                           gg_match3_cell cell) {
    const ggi_match3_grid alone = {
        .kind = &cell.kind,
        .lock = &cell.lock,
        .crate = &cell.crate,
        .jelly = &cell.jelly,
        .names = &(ggi_match3_names){cell.floor, cell.piece, cell.cover, cell.count}};
    bool is_claimed = y < census->claims[x].until_row;
    census->open[y] |= (uint32_t)(cell.terrain == GG_MATCH3_OPEN) << x;
    for (int slot = 0; slot < GGI_MATCH3_SLOTS; slot++)
        census->pieces[ggi_match3_piece_at(&alone, 0, slot)] +=
            slot != GG_MATCH3_SLOT_BLOCK || !is_claimed;
    if (census->block_fault)
        return;
    census->block_fault = large_block_fault(census, game, x, y, cell);
    census->block_fault_x = x;
    census->block_fault_y = y;
}

ggi_match3_census ggi_match3_census_of(const gg_match3 *game, const ggi_match3_grid *grid) {
    ggi_match3_census census = {0};
    for (int y = 0; y < game->core.height; y++)
        for (int x = 0; x < game->core.width; x++)
            ggi_match3_census_add(&census, game, x, y,
                                  ggi_match3_cell_at(grid, ggi_match3_spot(game, x, y)));
    return census;
}

bool ggi_match3_has_room_for_a_line(const ggi_match3_census *census) {
    const uint32_t *open = census->open;
    for (int y = 0; y < GGI_MATCH3_MAX_SIDE; y++)
        if ((open[y] & open[y] >> 1 & open[y] >> 2) ||
            (y >= 2 && (open[y] & open[y - 1] & open[y - 2])))
            return true;
    return false;
}

bool ggi_match3_is_offered(const gg_match3 *game, int thing) {
    for (int source = 0; source < game->level.source_count; source++) {
        const ggi_match3_offer *offers = ggi_match3_definitions_of(game)->sources[source].offers;
        for (int offer = 0; offer < GGI_MATCH3_MAX_OFFERS; offer++)
            for (int i = 0; i < ggi_match3_choice_count(offers[offer].tiles); i++)
                if (ggi_match3_choices(game, offers[offer].tiles)[i].thing == thing)
                    return true;
    }
    return false;
}

bool ggi_match3_goal_lacks_pieces(const gg_match3 *game, const ggi_match3_census *census,
                                  ggi_match3_aim goal) {
    if (goal.kind == GG_MATCH3_GOAL_INGREDIENTS)
        return goal.target > census->pieces[goal.subject] &&
               !ggi_match3_is_offered(game, goal.subject);
    bool wants_none_left = goal.kind == GG_MATCH3_GOAL_JELLY ||
                           goal.kind == GG_MATCH3_GOAL_CRATES || goal.kind == GG_MATCH3_GOAL_ALL;
    return wants_none_left && !census->pieces[goal.subject];
}

static const char *explain_lack(const gg_match3 *game, const ggi_match3_census *census,
                                ggi_match3_aim goal, gg_error *error) {
    switch (goal.kind) {
    case GG_MATCH3_GOAL_JELLY:
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_jelly is set, but the level has no jelly; put some in a jelly grid");
        return "goal_jelly";
    case GG_MATCH3_GOAL_CRATES:
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_crates is set, but the level has no crate; put some in a crate grid");
        return "goal_crates";
    case GG_MATCH3_GOAL_INGREDIENTS:
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_ingredients is %d, but the board has %d; write @ for each ingredient, "
                      "or let a source offer them",
                      (int)goal.target, (int)census->pieces[goal.subject]);
        return "goal_ingredients";
    default:
        ggi_error_set(
            error, GG_ERR_ARGUMENT,
            "goal_pieces asks for all of %s, but the board has none; put one in the pieces grid",
            ggi_match3_piece_of(game, goal.subject)->name);
        return "goal_pieces";
    }
}

const char *ggi_match3_level_fault(const gg_match3 *game, const ggi_match3_census *census,
                                   gg_error *error) {
    if (census->block_fault) {
        ggi_error_set(error, GG_ERR_ARGUMENT, "%s; see cell (%d, %d)", census->block_fault,
                      census->block_fault_x, census->block_fault_y);
        return "pieces";
    }
    if (!ggi_match3_has_room_for_a_line(census)) {
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "the board has no room for a line of three; it needs three open cells in a "
                      "row or a column");
        return "board";
    }
    for (int i = 0; i < game->level.goal_count; i++)
        if (ggi_match3_goal_lacks_pieces(game, census, game->level.goals[i]))
            return explain_lack(game, census, game->level.goals[i], error);
    return NULL;
}

gg_match3_rules ggi_match3_trimmed_rules(const gg_match3 *game, const ggi_match3_census *census) {
    gg_match3_rules rules = game->rules;
    for (int i = 0; i < game->level.goal_count; i++) {
        ggi_match3_aim goal = game->level.goals[i];
        if (!ggi_match3_goal_lacks_pieces(game, census, goal))
            continue;
        if (goal.kind == GG_MATCH3_GOAL_JELLY)
            rules.goal_jelly = 0;
        else if (goal.kind == GG_MATCH3_GOAL_CRATES)
            rules.goal_crates = 0;
        else if (goal.kind == GG_MATCH3_GOAL_INGREDIENTS)
            rules.goal_ingredients = census->pieces[goal.subject];
    }
    return rules;
}

int32_t ggi_match3_count_layers(const ggi_match3_grid *grid, const uint8_t *layers) {
    int32_t count = 0;
    for (int spot = 0; spot < grid->spots; spot++)
        count += layers[spot];
    return count;
}
