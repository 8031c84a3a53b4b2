local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local batches = require "gridgames.batches"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"
local observations = require "gridgames.observations"
local records = require "gridgames.records"
local Game = require "gridgames.game"
local C = require("gridgames.library").C

--- Many headless games of any one level in step. Each plays exactly as a clone of the level that is
--- restarted from its seed, and is settled after every action.
---@class gridgames.Batch: gridgames.AnyBatch
---@overload fun(level: gridgames.AnyGame, seeds: gridgames.Seed[]): gridgames.Batch
local Batch = handles.class("Batch", "gg_batch", batches.family)

--- The `progress` of a game that has met every goal.
---@type integer
Batch.FULL_PROGRESS = C.GG_BATCH_FULL_PROGRESS

Batch.misfit = "the game differs from the level in its rules, pieces, routes or goals"

local c = Batch.c
local bytes, words = ffi.typeof "uint8_t[?]", ffi.typeof "uint32_t[?]"
local shape_record = records.of "gg_batch_shape"
local outcome_record = records.of("gg_batch_outcome", {
    status = codecs.enum("GG_", "ok rejected err_limit err_memory"),
    state = codecs.state,
})

---@param level gridgames.AnyGame
---@param seeds gridgames.Seed[] one for each game
---@return gridgames.Batch
function Batch.new(level, seeds)
    local own = engine.clone_of(handles.open(level, Game, "level"), { headless = true })
    local state = handles.open(own, Game)
    return batches.create(Batch, state.pointer, state, seeds)
end

--- How many actions, columns, rows, planes and counters each game has.
---@return gridgames.BatchShape
function Batch:shape()
    return engine.report(self, Batch, "get_shape", shape_record)
end

--- Plays one action in each game. An illegal action changes nothing.
---
--- With `cell` as `(y - 1) * width + x`, an action is 1 to 4 for up, right, down and left in 2048,
--- and the `cell` to reveal in Minesweeper. In match-3, `2 * cell - 1` swaps with the right
--- neighbour, `2 * cell` with the one below, and `2 * width * height + cell` is a tap.
---@param actions integer[] one for each game
---@return gridgames.Outcome[]
function Batch:step(actions)
    local count, most = handles.open(self, Batch).count, Batch.shape(self).actions
    local codes = lists.write(words, arguments.list(actions, "actions", count), count, function(n)
        return arguments.integer(n, "an action", 1, most) - 1
    end)
    local outcomes = outcome_record.array(count)
    errors.check(c.step(handles.open(self, Batch).pointer, codes, outcomes))
    return lists.read(outcomes, 0, count, outcome_record.read)
end

--- For each game, the actions that `step` would accept, in rising order.
---@return integer[][]
function Batch:legal_actions()
    local state, most, games = handles.open(self, Batch), Batch.shape(self).actions, {}
    local legal = bytes(state.count * most)
    errors.check(c.observe(state.pointer, nil, nil, legal))
    for game = 1, state.count do
        local list = {}
        for action = 1, most do
            list[#list + 1] = legal[(game - 1) * most + action - 1] ~= 0 and action or nil
        end
        games[game] = list
    end
    return games
end

--- What a player sees of each game, as numbers.
---@return gridgames.Observation[]
function Batch:observe()
    local state, shape, games = handles.open(self, Batch), Batch.shape(self), {}
    local cells = bytes(state.count * shape.planes * shape.height * shape.width)
    local counters = ffi.new("int32_t[?]", state.count * shape.counters)
    errors.check(c.observe(state.pointer, cells, counters, nil))
    for game = 1, state.count do
        games[game] = observations.read(state.level.class, shape, cells, counters, game - 1)
    end
    return games
end

return Batch
