--- What the two kinds of batch share.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"

local batches = {}

---@class gridgames.AnyBatch
local AnyBatch = { name = "batch" }
batches.family = AnyBatch

local words, seed_array = ffi.typeof "uint32_t[?]", ffi.typeof "uint64_t[?]"

--- Makes a batch of that class from `source`, the first argument of its C function.
---@param level table the state of a game that is the batch's alone, for `get_game` to clone
function batches.create(class, source, level, seeds)
    local count = #arguments.typed(seeds, "seeds", "table")
    local c_seeds = lists.write(seed_array, seeds, count, arguments.uint64, "a seed")
    local pointer = handles.make(class, function(out, report)
        return class.c.create(source, c_seeds, count, nil, out, report)
    end)
    local state = { pointer = pointer, count = count, level = level }
    state.width, state.height = level.width, level.height
    return handles.wrap(class, state, count * engine.bytes_of(level))
end

local function c_index(state, index)
    return arguments.integer(index, "an index", 1, state.count) - 1
end

--- The number of games.
---@return integer
function AnyBatch:count()
    return handles.open(self, AnyBatch).count
end

--- Restarts game `indices[n]` from `seeds[n]`, or from a fresh seed if there are none.
---@param indices integer[]
---@param seeds? gridgames.Seed[]
function AnyBatch:restart(indices, seeds)
    local state, count = handles.open(self, AnyBatch), #arguments.typed(indices, "indices", "table")
    local c_indices = lists.write(words, indices, count, function(index)
        return c_index(state, index)
    end)
    seeds = seeds and arguments.list(seeds, "seeds", count) or {}
    local c_seeds = lists.write(seed_array, seeds, count, arguments.seed, "a seed")
    errors.check(state.class.c.restart(state.pointer, c_indices, c_seeds, count))
end

--- A copy of one game, with its generator. One from a `Batch2048` has no score or moves made.
---@param index integer
---@param options? gridgames.HostOptions
---@return gridgames.AnyGame
function AnyBatch:get_game(index, options)
    options = engine.host_options(options)
    local state = handles.open(self, AnyBatch)
    index = c_index(state, index)
    local game = engine.clone_of(state.level, options)
    local target = handles.open(game, state.level.class)
    errors.check(state.class.c.get_game(state.pointer, index, target.pointer))
    return game
end

--- Makes one game a copy of `game`, which has the batch's rules. A restart brings back the level.
---@param index integer
---@param game gridgames.AnyGame
function AnyBatch:set_game(index, game)
    local state = handles.open(self, AnyBatch)
    local source = handles.open_beside(game, state.level.class, state)
    local status = state.class.c.set_game(state.pointer, c_index(state, index), source.pointer)
    errors.check(status, state.class.misfit)
end

--- Frees the games now rather than when they are collected. They cannot be used afterwards.
function AnyBatch:close()
    handles.release(handles.state(self, AnyBatch).level)
    handles.close(self, AnyBatch)
end

return batches
