local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local records = require "gridgames.records"
local Game2048 = require "gridgames.game2048"

--- A judge of 4 by 4 boards that learns by playing, for a solver's `set_network`.
---@class gridgames.Network2048
---@overload fun(options?: gridgames.NetworkOptions): gridgames.Network2048
local Network2048 = handles.class("Network2048", "gg_2048_network")

local SIDE, BYTES_IN_TRAINING = 4, 24 * 2 ^ 20

local c = Network2048.c
local training_record = records.of "gg_2048_training"

local function start(make)
    local state = { pointer = handles.make(Network2048, make), width = SIDE, height = SIDE }
    return handles.wrap(Network2048, state, BYTES_IN_TRAINING)
end

--- Makes a network that knows nothing yet. Its seed picks the games that it will train on.
---@param options? gridgames.NetworkOptions
---@return gridgames.Network2048
function Network2048.new(options)
    local rules, named = engine.new_rules(Game2048, options, { "seed" })
    local seed = arguments.seed(named.seed)
    return start(function(out, report)
        return c.create(rules, seed, nil, out, report)
    end)
end

--- Makes a network from what `save` gave.
---@param data string
---@return gridgames.Network2048
function Network2048.load(data)
    arguments.typed(data, "data", "string")
    return start(function(out, report)
        return c.load(data, #data, nil, out, report)
    end)
end

--- Learns from about that many more moves of its own play. With 0 it only reports.
---@param moves integer
---@return gridgames.Training
function Network2048:train(moves)
    local state, report = handles.open(self, Network2048), training_record.new()
    moves = arguments.uint32(moves, "moves")
    errors.check(c.train(state.pointer, moves, report, training_record.size))
    return training_record.read(report)
end

--- Frees what only training needs, which also makes its saves less than half as long.
function Network2048:trim()
    errors.check(c.trim(handles.open(self, Network2048).pointer))
end

--- The whole network, as bytes for `load`.
---@return string
function Network2048:save()
    return assert(engine.fetch_bytes(c.save, handles.open(self, Network2048).pointer))
end

--- Frees the network now rather than when it is collected. It cannot be used afterwards.
function Network2048:close()
    handles.close(self, Network2048)
end

return Network2048
