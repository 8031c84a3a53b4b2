local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"

--- A game of match-3.
---@class gridgames.Match3: gridgames.Game
---@field rules fun(self: gridgames.Match3): gridgames.Match3Rules
---@field board fun(self: gridgames.Match3): gridgames.Match3Cell[][]
---@field cell fun(self: gridgames.Match3, x: integer, y: integer): gridgames.Match3Cell
---@overload fun(options?: gridgames.Match3Options): gridgames.Match3
local Match3 = handles.class("Match3", "gg_match3", require "gridgames.game")

local coordinate = codecs.coordinate
local kinds = codecs.enum(
    "GG_MATCH3_",
    "empty plain row_stripe column_stripe wrapped wrapped_armed color_bomb ingredient"
)
local shapes = codecs.enum("GG_MATCH3_SHAPE_", "three four cross five")
local cell_record = codecs.record("gg_match3_cell", {
    tile = codecs.id,
    kind = kinds,
    terrain = codecs.enum("GG_MATCH3_", "open hole wall"),
})
local goal_record = codecs.record("gg_match3_goal", {
    kind = codecs.enum("GG_MATCH3_GOAL_", "score jelly crates ingredients color"),
})
local progress_record = codecs.record("gg_match3_progress", { goals = goal_record })

Match3.presets = codecs.enum("GG_MATCH3_PRESET_", "classic timed specials")
Match3.rules_record = codecs.record("gg_match3_rules", {
    specials = codecs.boolean,
    scoring = codecs.enum("GG_MATCH3_", "by_step by_group"),
    goal_jelly = codecs.boolean,
    goal_crates = codecs.boolean,
})
Match3.cell_record = cell_record
Match3.pair_record = codecs.record(
    "gg_match3_pair",
    { x1 = coordinate, y1 = coordinate, x2 = coordinate, y2 = coordinate }
)
Match3.event_kinds =
    { spawn = kinds, change = kinds, remove = kinds, blast = kinds, match = shapes }
Match3.causes = {
    set_board = "a cell is impossible under the rules, or the board cannot meet the goals",
    set_cell = "the cell is impossible under the rules",
}

---@param options? gridgames.Match3Options
---@return gridgames.Match3
function Match3.new(options)
    return engine.create(Match3, options)
end

--- Resumes a game from what `save` gave.
---@param data string
---@param options? gridgames.HostOptions
---@return gridgames.Match3
function Match3.load(data, options)
    return engine.read_data(Match3, Match3.c.load, data, options)
end

--- Starts a game from a level's text.
---@param text string
---@param options? gridgames.StartOptions
---@return gridgames.Match3
function Match3.from_text(text, options)
    return engine.read_text(Match3, text, options)
end

--- Swaps two neighbours, which leaves the game "resolving". A swap that matches nothing is refused,
--- yet its events show the tiles going there and back.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean accepted
---@overload fun(self: gridgames.Match3, swap: gridgames.Swap): boolean
function Match3:swap(x1, y1, x2, y2)
    if type(x1) == "table" then
        x1, y1, x2, y2 = x1.x1, x1.y1, x1.x2, x1.y2
    end
    local state = handles.open(self, Match3)
    return engine.act_at(self, Match3, "swap", x1, y1, grids.locate(state, x2, y2))
end

--- Runs one step of the cascade: clear, fall, refill.
---@return boolean accepted false at rest
function Match3:step()
    return engine.act(self, Match3, "step")
end

--- Runs all remaining steps, with their events in one list.
---@return boolean accepted false at rest
function Match3:settle()
    return engine.act(self, Match3, "settle")
end

--- Reports that time has passed.
---@param elapsed_ms integer
---@return boolean accepted false after the end
function Match3:tick(elapsed_ms)
    return engine.act(self, Match3, "tick", arguments.uint32(elapsed_ms, "elapsed_ms"))
end

--- Booster: strikes one cell as a blast would. Falling waits for `step`.
---@param x integer
---@param y integer
---@return boolean accepted
function Match3:hit(x, y)
    return engine.act_at(self, Match3, "hit", x, y)
end

--- Booster: rearranges the tiles.
---@return boolean accepted
function Match3:shuffle()
    return engine.act(self, Match3, "shuffle")
end

--- Booster: adds to the limits that the game has, and revives a game that ran out of them.
---@param moves? integer
---@param ms? integer
---@return boolean accepted
function Match3:extend(moves, ms)
    moves, ms = arguments.uint32(moves or 0, "moves"), arguments.uint32(ms or 0, "ms")
    return engine.act(self, Match3, "extend", moves, ms)
end

local function write_cell(cells, index, cell)
    cell_record.fill(cells[index], type(cell) == "table" and cell or { color = cell or false })
end

--- Sets the start position, and begins a new game from it. A number is a plain tile of that colour,
--- and 0 is a cell to deal.
---@param rows (integer|gridgames.Match3Cell)[][]
function Match3:set_board(rows)
    local state = handles.open(self, Match3)
    engine.act(self, Match3, "set_board", grids.write(state, rows, cell_record.array, write_cell))
end

--- Replaces one cell, as part of the last action's undo step.
---@param x integer
---@param y integer
---@param cell integer|gridgames.Match3Cell
---@return boolean accepted
function Match3:set_cell(x, y, cell)
    local cells = cell_record.array(1)
    write_cell(cells, 0, cell)
    return engine.act_at(self, Match3, "set_cell", x, y, cells)
end

--- Every swap that would be accepted, each pair once.
---@return gridgames.Swap[]
function Match3:legal_swaps()
    local state, list = handles.open(self, Match3), {}
    local capacity = 2 * state.width * state.height
    local swaps, count = Match3.pair_record.array(capacity), ffi.new "size_t[1]"
    errors.check(Match3.c.legal_swaps(state.pointer, swaps, capacity, count))
    for n = 1, tonumber(count[0]) do
        list[n] = Match3.pair_record.read(swaps[n - 1])
    end
    return list
end

---@return integer
function Match3:score()
    return tonumber(Match3.c.score(handles.open(self, Match3).pointer))
end

--- The limits and the goals. A limit that the game lacks is nil.
---@return gridgames.Match3Progress
function Match3:progress()
    local all = engine.report(self, Match3, "get_progress", progress_record)
    return {
        moves_made = all.moves_made,
        moves_left = all.moves_left >= 0 and all.moves_left or nil,
        time_left_ms = all.time_left_ms >= 0 and all.time_left_ms or nil,
        goals = { unpack(all.goals, 1, all.goal_count) },
    }
end

return Match3
