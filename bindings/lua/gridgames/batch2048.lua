local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local batches = require "gridgames.batches"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"
local Game2048 = require "gridgames.game2048"

--- Many headless games of 2048 in step. Each plays exactly as a single game of its seed.
---@class gridgames.Batch2048: gridgames.AnyBatch
---@overload fun(options: gridgames.BatchOptions): gridgames.Batch2048
local Batch2048 = handles.class("Batch2048", "gg_2048_batch", batches.family)

Batch2048.misfit = "the game has other rules than the batch, or a wall"

local DIRECTIONS = 4

local c = Batch2048.c
local bytes, words = ffi.typeof "uint8_t[?]", ffi.typeof "uint32_t[?]"

---@param options gridgames.BatchOptions
---@return gridgames.Batch2048
function Batch2048.new(options)
    local rules, named = engine.new_rules(Game2048, options, { "seeds" })
    local level = engine.start(Game2048, { headless = true }, Game2048.c.create, rules, 0)
    return batches.create(Batch2048, rules, handles.open(level, Game2048), named.seeds)
end

--- Moves each game in its direction. A blocked or finished game stays as it is.
---@param directions gridgames.Direction[] one for each game
---@return integer[] gained each game's points for this move
function Batch2048:step(directions)
    local count = handles.open(self, Batch2048).count
    arguments.list(directions, "directions", count)
    local codes = lists.write(bytes, directions, count, codecs.direction.write, "a direction")
    local gained = words(count)
    errors.check(c.step(handles.open(self, Batch2048).pointer, codes, gained))
    return lists.read(gained, 0, count)
end

--- Each game's cells in reading order. Rank 0 is empty, 1 is the base tile, 2 the next value.
---@return integer[][]
function Batch2048:ranks()
    local state, boards = handles.open(self, Batch2048), {}
    local cells = state.width * state.height
    local ranks = bytes(state.count * cells)
    errors.check(c.observe(state.pointer, ranks, nil))
    for game = 1, state.count do
        boards[game] = lists.read(ranks, (game - 1) * cells, cells)
    end
    return boards
end

--- What `slide` would make of each game in each direction. One that is blocked changes nothing.
---@return table<gridgames.Direction, integer[]>[] ranks as `ranks` gives them
---@return table<gridgames.Direction, integer>[] gained
function Batch2048:afterstates()
    local state, boards, points = handles.open(self, Batch2048), {}, {}
    local cells, slides = state.width * state.height, state.count * DIRECTIONS
    local ranks, gained = bytes(slides * cells), words(slides)
    errors.check(c.afterstates(state.pointer, ranks, gained))
    for game = 1, state.count do
        boards[game], points[game] = {}, {}
        for direction, code in pairs(codecs.direction.values) do
            local slide = (game - 1) * DIRECTIONS + code
            boards[game][direction] = lists.read(ranks, slide * cells, cells)
            points[game][direction] = gained[slide]
        end
    end
    return boards, points
end

--- Each game's legal mask, for `Game2048.directions_in`; 0 when it has finished.
---@return integer[]
function Batch2048:legal_masks()
    local state = handles.open(self, Batch2048)
    local legal = bytes(state.count)
    errors.check(c.observe(state.pointer, nil, legal))
    return lists.read(legal, 0, state.count)
end

return Batch2048
