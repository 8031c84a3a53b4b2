#include "save_level.h"

#include "describe.h"
#include "effects.h"

#include <string.h>

enum { NO_CELL = 0xFFFF };

/* Bits of the first byte. */
enum { IS_DESCRIBED = 1, LISTS_SOURCES = 2, LISTS_EXITS = 4 };

void ggi_match3_write_spot(const gg_match3 *game, int spot, ggi_writer *writer) {
    ggi_put_uint(writer, spot == GGI_MATCH3_NOWHERE ? NO_CELL : ggi_match3_cell_of(game, spot), 2);
}

bool ggi_match3_read_spot(const gg_match3 *game, ggi_reader *reader, int16_t *spot) {
    size_t cell = (size_t)ggi_take_uint(reader, 2);
    bool on_board = cell < ggi_cell_count(&game->core);
    *spot = (int16_t)(on_board ? ggi_match3_spot_of(game, cell) : GGI_MATCH3_NOWHERE);
    return on_board || cell == NO_CELL;
}

static void write_choices(const ggi_match3_definitions *definitions, ggi_writer *writer) {
    ggi_put_uint(writer, definitions->choice_count, 2);
    for (int i = 0; i < definitions->choice_count; i++) {
        ggi_put_byte(writer, definitions->choices[i].thing);
        ggi_put_byte(writer, definitions->choices[i].count);
    }
}

static const char *read_choices(ggi_match3_definitions *definitions, ggi_reader *reader) {
    definitions->choice_count = (uint16_t)ggi_take_uint(reader, 2);
    if (definitions->choice_count > GGI_MATCH3_CHOICE_ROOM)
        return "its level has too many choices";
    for (int i = 0; i < definitions->choice_count; i++) {
        definitions->choices[i].thing = ggi_take_byte(reader);
        definitions->choices[i].count = ggi_take_byte(reader);
    }
    return NULL;
}

static void write_saved_piece(const ggi_match3_piece *piece, ggi_writer *writer) {
    const uint8_t bytes[] = {piece->slot,  piece->properties, piece->triggers, piece->only_color,
                             piece->count, piece->width,      piece->height};
    ggi_put_byte(writer, (uint8_t)strlen(piece->name));
    ggi_put_text(writer, piece->name);
    ggi_put_bytes(writer, bytes, sizeof bytes);
    ggi_put_uint(writer, piece->every, 2);
    ggi_put_uint(writer, (uint64_t)piece->points, 4);
    for (int trigger = 0; trigger < GGI_MATCH3_TRIGGERS; trigger++) {
        ggi_put_byte(writer, (uint8_t)ggi_match3_effect_count(piece, trigger));
        for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++) {
            ggi_put_byte(writer, piece->effects[trigger][i].type);
            ggi_put_byte(writer, piece->effects[trigger][i].times);
            ggi_put_uint(writer, piece->effects[trigger][i].operand, 2);
        }
    }
}

static const char *read_saved_effects(ggi_match3_effect *effects, ggi_reader *reader) {
    int count = ggi_take_byte(reader);
    if (count > GGI_MATCH3_MAX_EFFECTS)
        return "a trigger has too many effects";
    for (int i = 0; i < count; i++) {
        effects[i].type = ggi_take_byte(reader);
        effects[i].times = ggi_take_byte(reader);
        effects[i].operand = (uint16_t)ggi_take_uint(reader, 2);
        if (!ggi_match3_effect_type_of(effects[i].type))
            return "there is no such effect";
    }
    return NULL;
}

static const char *read_saved_piece(gg_match3 *game, ggi_reader *reader) {
    ggi_match3_piece piece = {0};
    char name[UINT8_MAX];
    size_t length = ggi_take_byte(reader);
    ggi_take_bytes(reader, name, length);
    const char *fault = ggi_match3_name_fault(game, name, length);
    if (fault)
        return fault;
    memcpy(piece.name, name, length);
    uint8_t *const bytes[] = {&piece.slot,  &piece.properties, &piece.triggers, &piece.only_color,
                              &piece.count, &piece.width,      &piece.height};
    for (size_t i = 0; i < GGI_COUNT(bytes); i++)
        *bytes[i] = ggi_take_byte(reader);
    piece.every = (uint16_t)ggi_take_uint(reader, 2);
    piece.points = (int32_t)ggi_take_uint(reader, 4);
    for (int trigger = 0; !fault && trigger < GGI_MATCH3_TRIGGERS; trigger++)
        fault = read_saved_effects(piece.effects[trigger], reader);
    ggi_match3_definitions_of(game)->pieces[game->level.piece_count++ - GGI_MATCH3_BUILT_INS] =
        piece;
    return fault ? fault : ggi_match3_piece_fault(game, &piece);
}

static const char *saved_effects_fault(const gg_match3 *game, const ggi_match3_piece *piece) {
    const char *fault = NULL;
    for (int trigger = 0; trigger < GGI_MATCH3_TRIGGERS; trigger++)
        for (int i = 0; !fault && i < ggi_match3_effect_count(piece, trigger); i++)
            fault = ggi_match3_effect_fault(game, piece, piece->effects[trigger][i]);
    return fault;
}

static const char *read_saved_pieces(gg_match3 *game, ggi_reader *reader) {
    const char *fault = NULL;
    for (int left = ggi_take_byte(reader); !fault && left > 0; left--)
        fault = read_saved_piece(game, reader);
    for (int piece = GGI_MATCH3_BUILT_INS + 1; !fault && piece <= game->level.piece_count; piece++)
        fault = saved_effects_fault(game, ggi_match3_piece_of(game, piece));
    return fault;
}

static void write_saved_source(const ggi_match3_source *source, ggi_writer *writer) {
    int count = 0;
    while (count < GGI_MATCH3_MAX_OFFERS && source->offers[count].tiles)
        count++;
    ggi_put_byte(writer, (uint8_t)source->letter);
    ggi_put_byte(writer, (uint8_t)count);
    for (const ggi_match3_offer *offer = source->offers; offer < source->offers + count; offer++) {
        const uint16_t numbers[] = {offer->tiles, offer->every, offer->min, offer->max,
                                    offer->chance};
        for (size_t i = 0; i < GGI_COUNT(numbers); i++)
            ggi_put_uint(writer, numbers[i], 2);
    }
}

static const char *read_saved_source(gg_match3 *game, ggi_reader *reader, uint32_t *letters) {
    ggi_match3_source *source =
        &ggi_match3_definitions_of(game)->sources[game->level.source_count++];
    uint8_t letter = ggi_take_byte(reader);
    int count = ggi_take_byte(reader);
    if (letter < 'a' || letter > 'z' || *letters >> (letter - 'a') & 1 || count < 1 ||
        count > GGI_MATCH3_MAX_OFFERS)
        return "a source has an impossible letter or number of offers";
    *letters |= UINT32_C(1) << (letter - 'a');
    source->letter = (char)letter;
    const char *fault = NULL;
    for (ggi_match3_offer *offer = source->offers; !fault && offer < source->offers + count;
         offer++) {
        uint16_t *const numbers[] = {&offer->tiles, &offer->every, &offer->min, &offer->max,
                                     &offer->chance};
        for (size_t i = 0; i < GGI_COUNT(numbers); i++)
            *numbers[i] = (uint16_t)ggi_take_uint(reader, 2);
        fault = ggi_match3_offer_fault(game, offer);
    }
    return fault;
}

static const char *read_saved_sources(gg_match3 *game, ggi_reader *reader) {
    int count = ggi_take_byte(reader);
    uint32_t letters = 0;
    const char *fault = count > GGI_MATCH3_MAX_SOURCES ? "its level has too many sources" : NULL;
    for (int i = 0; !fault && i < count; i++)
        fault = read_saved_source(game, reader, &letters);
    return fault;
}

static void write_saved_routes(const gg_match3 *game, ggi_writer *writer) {
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        ggi_match3_route route = ggi_match3_route_at(game, ggi_match3_spot_of(game, cell));
        const uint8_t bytes[] = {route.gravity, route.source, route.is_exit};
        ggi_match3_write_spot(game, route.portal, writer);
        ggi_match3_write_spot(game, route.belt, writer);
        ggi_put_bytes(writer, bytes, sizeof bytes);
    }
}

/* Belts are loops if every cell that one leads to is on a belt, and is led to only once. */
static bool belts_are_loops(const gg_match3 *game) {
    uint32_t is_led_to[GGI_MATCH3_MAX_SIDE] = {0};
    for (int spot = 0; spot < game->shape.spots; spot++) {
        int next = ggi_match3_route_at(game, spot).belt;
        if (next == GGI_MATCH3_NOWHERE)
            continue;
        if (ggi_match3_route_at(game, next).belt == GGI_MATCH3_NOWHERE ||
            is_led_to[ggi_match3_y(game, next)] & ggi_match3_column_bit(game, next))
            return false;
        is_led_to[ggi_match3_y(game, next)] |= ggi_match3_column_bit(game, next);
    }
    return true;
}

static const char *read_saved_routes(gg_match3 *game, ggi_reader *reader) {
    const ggi_match3_level *level = &game->level;
    int last_source =
        level->lists_sources ? GGI_MATCH3_PLAIN_SOURCE + level->source_count : GGI_MATCH3_NO_SOURCE;
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        ggi_match3_route route;
        if (!ggi_match3_read_spot(game, reader, &route.portal) ||
            !ggi_match3_read_spot(game, reader, &route.belt) || route.portal == spot ||
            route.belt == spot)
            return "a portal or a belt leads nowhere";
        route.gravity = ggi_take_byte(reader);
        route.source = ggi_take_byte(reader);
        route.is_exit = ggi_take_byte(reader);
        if (route.gravity > GG_LEFT || route.source > last_source ||
            route.is_exit > level->lists_exits)
            return "a cell has an impossible gravity, source or exit";
        ggi_match3_set_route(game, spot, route);
    }
    return belts_are_loops(game) ? NULL : "a belt is no loop";
}

/* The goals of the rules come first, and are saved with those. */
static void write_saved_goals(const ggi_match3_level *level, ggi_writer *writer) {
    int first = 0;
    while (first < level->goal_count && level->goals[first].kind < GG_MATCH3_GOAL_PIECES)
        first++;
    ggi_put_byte(writer, (uint8_t)(level->goal_count - first));
    for (const ggi_match3_aim *goal = level->goals + first; goal < level->goals + level->goal_count;
         goal++) {
        const uint8_t bytes[] = {goal->kind, goal->subject, goal->partner};
        ggi_put_bytes(writer, bytes, sizeof bytes);
        ggi_put_uint(writer, (uint64_t)goal->target, 4);
    }
}

static const char *read_saved_goals(gg_match3 *game, ggi_reader *reader) {
    const char *fault = NULL;
    for (int left = ggi_take_byte(reader); !fault && left > 0; left--) {
        ggi_match3_aim goal = {.kind = ggi_take_byte(reader)};
        goal.subject = ggi_take_byte(reader);
        goal.partner = ggi_take_byte(reader);
        goal.target = (int32_t)ggi_take_uint(reader, 4);
        fault = ggi_match3_add_goal(game, goal);
    }
    return fault;
}

void ggi_match3_write_level(const gg_match3 *game, ggi_writer *writer) {
    const ggi_match3_level *level = &game->level;
    const ggi_match3_definitions *definitions = ggi_match3_definitions_of(game);
    ggi_put_byte(writer, (uint8_t)(level->is_described * IS_DESCRIBED |
                                   level->lists_sources * LISTS_SOURCES |
                                   level->lists_exits * LISTS_EXITS));
    if (!level->is_described)
        return;
    write_choices(definitions, writer);
    ggi_put_byte(writer, (uint8_t)(level->piece_count - GGI_MATCH3_BUILT_INS));
    for (int piece = GGI_MATCH3_BUILT_INS + 1; piece <= level->piece_count; piece++)
        write_saved_piece(ggi_match3_piece_of(game, piece), writer);
    ggi_put_byte(writer, level->source_count);
    for (int source = 0; source < level->source_count; source++)
        write_saved_source(&definitions->sources[source], writer);
    write_saved_routes(game, writer);
    write_saved_goals(level, writer);
}

const char *ggi_match3_read_level(gg_match3 *game, ggi_reader *reader) {
    unsigned flags = ggi_take_byte(reader);
    if (flags == 0)
        return NULL;
    if (!(flags & IS_DESCRIBED) || flags > (IS_DESCRIBED | LISTS_SOURCES | LISTS_EXITS))
        return "its level has unknown parts";
    ggi_match3_make_described(game);
    game->level.lists_sources = flags & LISTS_SOURCES;
    game->level.lists_exits = flags & LISTS_EXITS;
    const char *fault = read_choices(ggi_match3_definitions_of(game), reader);
    if (!fault)
        fault = read_saved_pieces(game, reader);
    if (!fault)
        fault = read_saved_sources(game, reader);
    if (!fault)
        fault = read_saved_routes(game, reader);
    if (!fault)
        fault = read_saved_goals(game, reader);
    if (!fault)
        ggi_match3_summarize(game);
    return fault;
}
