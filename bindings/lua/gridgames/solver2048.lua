local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local Game2048 = require "gridgames.game2048"
local Network2048 = require "gridgames.network2048"
local Solver = require "gridgames.solver"

--- Hints for 2048, by expectimax search.
---@class gridgames.Solver2048: gridgames.Solver
---@overload fun(source?: gridgames.Game2048|gridgames.Rules2048): gridgames.Solver2048
local Solver2048 = handles.class("Solver2048", "gg_2048_solver", Solver)

Solver2048.game_class = Game2048

---@param source? gridgames.Game2048|gridgames.Rules2048 a game whose rules to take, or the rules
---@return gridgames.Solver2048
function Solver2048.new(source)
    return Solver.create(Solver2048, source)
end

--- Makes later hints judge boards by a network, which the solver keeps from the collector.
---@param network? gridgames.Network2048 nil restores the built-in appraisal
function Solver2048:set_network(network)
    local state = handles.open(self, Solver2048)
    local pointer = type(network) ~= "nil" and handles.open(network, Network2048, "network").pointer
    local status = Solver2048.c.set_network(state.pointer, pointer or nil)
    errors.check(status, "the network was made for another size, merge or merge_cap")
    state.network = network
end

--- The move to make; nil once the game has ended.
---@param game gridgames.Game2048
---@param depth? integer layers of spawn and move after the first move; 2 if left out
---@return gridgames.Direction?
function Solver2048:hint(game, depth)
    local state, direction = handles.open(self, Solver2048), ffi.new "int32_t[1]"
    local pointer = handles.open_beside(game, Game2048, state).pointer
    depth = arguments.natural(depth or 2, "depth")
    if state.network then
        handles.open(state.network, Network2048)
    end
    local found = errors.check(Solver2048.c.hint(state.pointer, pointer, depth, direction))
    return found and codecs.direction.read(direction[0]) or nil
end

return Solver2048
