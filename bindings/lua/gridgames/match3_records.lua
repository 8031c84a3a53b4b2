--- The structs and constants of match-3 as tables and strings.
local bit = require "bit"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"
local pieces = require "gridgames.match3_pieces"
local records = require "gridgames.records"
local C = require("gridgames.library").C

local MOST_COLORS, MOST_GOALS, MOST_STARS, BUILT_IN_PIECES = 8, 16, 3, 4

local match3 = {}

local boolean, index, numbers = codecs.boolean, codecs.index, codecs.numbers
local kinds = codecs.enum(
    "GG_MATCH3_",
    "empty plain row_stripe column_stripe wrapped wrapped_armed color_bomb ingredient seeker"
)
local special = codecs.optional(kinds)
local goal_kinds = codecs.enum(
    "GG_MATCH3_GOAL_",
    "score jelly crates ingredients color pieces all fill layers fired"
)
local motions = codecs.enum("GG_MOTION_", "slide swap swap_back fall shuffle belt")

--- The codec of `kind` for each type of event, and that of a goal's `special`.
match3.event_kinds = {
    spawn = kinds,
    change = kinds,
    remove = kinds,
    blast = kinds,
    seek = special,
    match = codecs.enum("GG_MATCH3_SHAPE_", "three four cross five square"),
    move = motions,
    jump = motions,
    trigger = pieces.triggers,
    goal = goal_kinds,
    special = special,
}

local specials_of = {
    [false] = C.GG_MATCH3_SPECIALS_OFF,
    [true] = C.GG_MATCH3_SPECIALS_ON,
    tap = C.GG_MATCH3_SPECIALS_TAP,
}
local specials = {
    read = function(value)
        return value == specials_of.tap and "tap" or boolean.read(value)
    end,
    write = function(value, name)
        return specials_of[value] or errors.expected(name, 'a boolean or "tap"', value)
    end,
}

--- A bit for each colour, as a list of colours.
local colors = {
    read = function(bits)
        local list = {}
        for color = 1, MOST_COLORS do
            list[#list + 1] = bit.band(bits, bit.lshift(1, color - 1)) ~= 0 and color or nil
        end
        return list
    end,
    write = function(list, name)
        local bits = 0
        for _, color in pairs(arguments.typed(list, name, "table")) do
            arguments.integer(color, "a colour of " .. name, 1, MOST_COLORS)
            bits = bit.bor(bits, bit.lshift(1, color - 1))
        end
        return bits
    end,
}

match3.rules = records.of("gg_match3_rules", {
    specials = specials,
    scoring = codecs.enum("GG_MATCH3_", "by_step by_group"),
    goal_jelly = boolean,
    goal_crates = boolean,
    stars = codecs.optional_array(numbers.int64_t, MOST_STARS),
    layer_points = codecs.optional_array(numbers.int32_t, BUILT_IN_PIECES, pieces.built_in),
    deal_colors = codecs.optional(colors),
    squares = codecs.optional(boolean),
    play_on = codecs.optional(boolean),
    finale = codecs.optional(boolean),
})

match3.cell = records.of("gg_match3_cell", {
    tile = codecs.id,
    kind = kinds,
    terrain = codecs.enum("GG_MATCH3_", "open hole wall"),
    floor = pieces.name,
    piece = pieces.name,
    cover = pieces.name,
    count = codecs.optional(numbers.uint8_t),
})

--- Fills a cell from a colour, or from a table in which a piece's name is enough to place it.
function match3.cell.put(struct, cell, game)
    cell = type(cell) == "table" and cell or { color = cell or false }
    match3.cell.fill(struct, pieces.implied_by(cell, game))
    match3.cell.fill(struct, cell, game)
end

match3.pair = records.of("gg_match3_pair", { x1 = index, y1 = index, x2 = index, y2 = index })

local goal = records.of(
    "gg_match3_goal",
    { kind = goal_kinds, piece = pieces.name, special = special, partner = special }
)

match3.progress = records.of(
    "gg_match3_progress",
    { goals = codecs.array(goal, MOST_GOALS), in_finale = codecs.optional(boolean) }
)

match3.finding = records.of("gg_match3_finding", {
    kind = codecs.enum(
        "GG_MATCH3_FINDING_",
        "no_source no_exit unreached unbreakable short_supply no_points closed_route "
            .. "unused_source idle_every idle_zero"
    ),
    unwinnable = boolean,
    x = index,
    y = index,
    goal = index,
    piece = pieces.name,
    message = { read = errors.about_cells },
})

local function place(x, y)
    return x >= 0 and { x = x + 1, y = y + 1 } or nil
end

---@return gridgames.Route
function match3.read_route(route)
    return {
        next = place(route.next_x, route.next_y),
        portal = place(route.portal_x, route.portal_y),
        belt = place(route.belt_x, route.belt_y),
        gravity = codecs.direction.read(route.gravity),
        source = route.source ~= 0 and string.char(route.source) or nil,
        is_exit = boolean.read(route.is_exit),
    }
end

return match3
