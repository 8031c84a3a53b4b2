--- What a batch shows of one game, with its planes and counters by name. The values are C's.
local codecs = require "gridgames.codecs"
local lists = require "gridgames.lists"
local C = require("gridgames.library").C

local observations = {}

local function places(prefix, words)
    return codecs.enum("GG_BATCH_" .. prefix, words).values
end

local common_counters = places("COUNTER_", "state score progress")
local goal_counters = places("GOAL_", "left target kind subject partner")

--- By the name of the game's class.
local layouts = {
    Game2048 = {
        planes = places("2048_PLANE_", "rank"),
        counters = places("2048_COUNTER_", "moves_made"),
    },
    Mines = {
        planes = places("MINES_PLANE_", "kind adjacent"),
        counters = places("MINES_COUNTER_", "remaining safe_left lives_left"),
    },
    Match3 = {
        planes = places(
            "MATCH3_PLANE_",
            "color kind terrain jelly lock crate floor piece cover tile_count"
        ),
        counters = places("MATCH3_COUNTER_", "moves_made moves_left time_left_ms"),
        first_goal = C.GG_BATCH_MATCH3_COUNTER_GOALS,
    },
}

local function add_counters(named, counters, first, names)
    for name, place in pairs(names) do
        named[name] = counters[first + place]
    end
    return named
end

local function read_counters(layout, shape, counters, first)
    local named = add_counters({}, counters, first, common_counters)
    if layout.first_goal then
        named.goals = {}
        for place = layout.first_goal, shape.counters - 1, C.GG_BATCH_GOAL_COUNTERS do
            table.insert(named.goals, add_counters({}, counters, first + place, goal_counters))
        end
    end
    return add_counters(named, counters, first, layout.counters)
end

--- Reads one game, counted from 0, out of the arrays of a batch of games of that class.
---@return gridgames.Observation
function observations.read(class, shape, cells, counters, game)
    local layout, area, planes = layouts[class.name], shape.width * shape.height, {}
    for name, plane in pairs(layout.planes) do
        planes[name] = lists.read(cells, (game * shape.planes + plane) * area, area)
    end
    local first = game * shape.counters
    return { planes = planes, counters = read_counters(layout, shape, counters, first) }
end

return observations
