local ffi = require "ffi"
local actions = require "gridgames.actions"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local edits = require "gridgames.edits"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"
local match3_records = require "gridgames.match3_records"
local pieces = require "gridgames.match3_pieces"

--- A game of match-3.
---@class gridgames.Match3: gridgames.Game
---@field rules fun(self: gridgames.Match3): gridgames.Match3Rules
---@field board fun(self: gridgames.Match3): gridgames.Match3Cell[][]
---@field cell fun(self: gridgames.Match3, x: integer, y: integer): gridgames.Match3Cell
---@overload fun(options?: gridgames.Match3Options): gridgames.Match3
local Match3 = handles.class("Match3", "gg_match3", require "gridgames.game")

local MOST_SWAPS_A_CELL = 3

Match3.presets = codecs.enum("GG_MATCH3_PRESET_", "classic timed specials")
Match3.rules_record = match3_records.rules
Match3.cell_record = match3_records.cell
Match3.action_types =
    actions.types "swap step settle hit shuffle extend exchange spend end set_cell"
Match3.event_kinds = match3_records.event_kinds
Match3.causes = {
    set_board = edits.explained_by("validate_board", "the board is impossible"),
    set_cell = edits.explained_by("validate_cell", "the cell is impossible"),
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

--- Checks two cells, given as four numbers or as a swap, and returns C's coordinates.
local function locate_pair(game, x1, y1, x2, y2)
    if type(x1) == "table" then
        x1, y1, x2, y2 = x1.x1, x1.y1, x1.x2, x1.y2
    end
    local state = handles.open(game, Match3)
    x1, y1 = grids.locate(state, x1, y1)
    return x1, y1, grids.locate(state, x2, y2)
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
    return engine.act(self, Match3, "swap", locate_pair(self, x1, y1, x2, y2))
end

--- Fires a special under `specials = "tap"`. It is a swap of the cell with itself.
---@param x integer
---@param y integer
---@return boolean accepted
function Match3:tap(x, y)
    return Match3.swap(self, { x1 = x, y1 = y, x2 = x, y2 = y })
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

--- For a mechanic of your own: any two loose tiles change places, for no move.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean accepted
---@overload fun(self: gridgames.Match3, pair: gridgames.Swap): boolean
function Match3:exchange(x1, y1, x2, y2)
    return engine.act(self, Match3, "exchange", locate_pair(self, x1, y1, x2, y2))
end

--- For a mechanic of your own: counts a move. Call it after the mechanic's other actions.
---@return boolean accepted
function Match3:spend()
    return engine.act(self, Match3, "spend")
end

--- For a goal of your own: ends the game at once. C calls it `end`, which Lua reserves.
---@param state gridgames.Ending
---@return boolean accepted
function Match3:finish(state)
    return engine.act(self, Match3, "end", codecs.ending.write(state, "state"))
end

--- Sets the start position, and begins a new game from it. A number is a plain tile of that colour,
--- and 0 is a cell to deal.
---@param rows (integer|gridgames.Match3Cell)[][]
function Match3:set_board(rows)
    edits.set_board(self, Match3, rows)
end

--- Replaces one cell, as part of the last action's undo step.
---@param x integer
---@param y integer
---@param cell integer|gridgames.Match3Cell
---@return boolean accepted
function Match3:set_cell(x, y, cell)
    return edits.set_cell(self, Match3, x, y, cell)
end

--- Every swap that would be accepted, each pair once. A tap is one cell twice.
---@return gridgames.Swap[]
function Match3:legal_swaps()
    local state, count = handles.open(self, Match3), ffi.new "size_t[1]"
    local capacity = MOST_SWAPS_A_CELL * state.width * state.height
    local swaps = match3_records.pair.array(capacity)
    errors.check(Match3.c.legal_swaps(state.pointer, swaps, capacity, count))
    return lists.read(swaps, 0, tonumber(count[0]), match3_records.pair.read)
end

--- Which cells the first step after a swap would strike, as `rows[y][x]`; nil if it is refused.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean[][]?
---@overload fun(self: gridgames.Match3, swap: gridgames.Swap): boolean[][]?
function Match3:preview_swap(x1, y1, x2, y2)
    x1, y1, x2, y2 = locate_pair(self, x1, y1, x2, y2)
    local state = handles.open(self, Match3)
    return grids.fetch_marks(state, function(...)
        return Match3.c.preview_swap(state.pointer, x1, y1, x2, y2, ...)
    end)
end

--- The limits, stars and goals. A limit that the game lacks is nil, and so are `stars`.
---@return gridgames.Match3Progress
function Match3:progress()
    local all = engine.report(self, Match3, "get_progress", match3_records.progress)
    local has_stars = engine.fetch_rules(handles.open(self, Match3)).stars[0] > 0
    return {
        moves_made = all.moves_made,
        moves_left = all.moves_left >= 0 and all.moves_left or nil,
        time_left_ms = all.time_left_ms >= 0 and all.time_left_ms or nil,
        stars = has_stars and all.stars or nil,
        in_finale = all.in_finale,
        goals = { unpack(all.goals, 1, all.goal_count) },
    }
end

--- The level's pieces by number: the four built-in ones, and then its own.
---@return gridgames.Piece[]
function Match3:pieces()
    return pieces.list(handles.open(self, Match3))
end

--- The piece of that name, in any letter case, or of that number.
---@param which string|integer
---@return gridgames.Piece
function Match3:piece(which)
    return pieces.find(handles.open(self, Match3), which, "piece")
end

--- How tiles come to each cell and leave it, as `rows[y][x]`.
---@return gridgames.Route[][]
function Match3:routes()
    local state = handles.open(self, Match3)
    local count = state.width * state.height
    local routes = ffi.new("gg_match3_route[?]", count)
    errors.check(Match3.c.get_routes(state.pointer, routes, count))
    return grids.read(state, routes, match3_records.read_route)
end

--- What is wrong with the level, judged from its start position.
---@return gridgames.Finding[]
function Match3:check()
    local state = handles.open(self, Match3)
    return lists.fetch(match3_records.finding, state, function(...)
        return Match3.c.check(state.pointer, ...)
    end)
end

return Match3
