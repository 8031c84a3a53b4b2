local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local Game2048 = require "gridgames.game2048"

--- Many headless games of 2048 in step. Each plays exactly as a single game of its seed.
---@class gridgames.Batch2048
---@overload fun(options: gridgames.BatchOptions): gridgames.Batch2048
local Batch2048 = handles.class("Batch2048", "gg_2048_batch")

local c = Batch2048.c
local bytes, words = ffi.typeof "uint8_t[?]", ffi.typeof "uint32_t[?]"
local seed_array = ffi.typeof "uint64_t[?]"

local function to_array(array, list, count, write, name)
    local items = array(count)
    for n = 1, count do
        items[n - 1] = write(list[n], name)
    end
    return items
end

local function to_list(items, first, count)
    local list = {}
    for n = 1, count do
        list[n] = items[first + n - 1]
    end
    return list
end

---@param options gridgames.BatchOptions
---@return gridgames.Batch2048
function Batch2048.new(options)
    local rules, named = engine.new_rules(Game2048, options, { "seeds" })
    local count = #arguments.typed(named.seeds, "seeds", "table")
    local seeds = to_array(seed_array, named.seeds, count, arguments.uint64, "a seed")
    local pointer = handles.make(Batch2048, function(out, report)
        return c.create(rules, seeds, count, nil, out, report)
    end)
    local state = { pointer = pointer, count = count, width = rules.width, height = rules.height }
    return handles.wrap(Batch2048, state, count * (rules.width * rules.height + 17))
end

--- The number of games.
---@return integer
function Batch2048:count()
    return handles.open(self, Batch2048).count
end

--- Moves each game in its direction. A blocked or finished game stays as it is.
---@param directions gridgames.Direction[] one for each game
---@return integer[] gained each game's points for this move
function Batch2048:step(directions)
    local count = Batch2048.count(self)
    arguments.list(directions, "directions", count)
    local codes = to_array(bytes, directions, count, codecs.direction.write, "a direction")
    local gained = words(count)
    errors.check(c.step(handles.open(self, Batch2048).pointer, codes, gained))
    return to_list(gained, 0, count)
end

--- Each game's cells in reading order. Rank 0 is empty, 1 is the base tile, 2 its double.
---@return integer[][]
function Batch2048:ranks()
    local state, boards = handles.open(self, Batch2048), {}
    local cells = state.width * state.height
    local ranks = bytes(state.count * cells)
    errors.check(c.observe(state.pointer, ranks, nil))
    for game = 1, state.count do
        boards[game] = to_list(ranks, (game - 1) * cells, cells)
    end
    return boards
end

--- Each game's legal mask, for `Game2048.directions_in`; 0 when it has finished.
---@return integer[]
function Batch2048:legal_masks()
    local state = handles.open(self, Batch2048)
    local legal = bytes(state.count)
    errors.check(c.observe(state.pointer, nil, legal))
    return to_list(legal, 0, state.count)
end

--- Restarts game `indices[n]` from `seeds[n]`, or from a fresh seed if there are none.
---@param indices integer[]
---@param seeds? gridgames.Seed[]
function Batch2048:restart(indices, seeds)
    local games, count = Batch2048.count(self), #arguments.typed(indices, "indices", "table")
    local c_indices = to_array(words, indices, count, function(index)
        return arguments.integer(index, "an index", 1, games) - 1
    end)
    seeds = seeds and arguments.list(seeds, "seeds", count) or {}
    local c_seeds = to_array(seed_array, seeds, count, arguments.seed, "a seed")
    errors.check(c.restart(handles.open(self, Batch2048).pointer, c_indices, c_seeds, count))
end

--- Frees the games now rather than when they are collected. They cannot be used afterwards.
function Batch2048:close()
    handles.close(self, Batch2048)
end

return Batch2048
