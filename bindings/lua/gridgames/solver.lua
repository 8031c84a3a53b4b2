--- What the three solvers share. Each class has the `game_class` that it solves.
local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"

---@class gridgames.Solver
local Solver = { name = "solver" }

local TYPICAL_BYTES = 2 ^ 20

--- Makes a solver of that class for a game's rules, or for a table of rules.
function Solver.create(class, source)
    local game = handles.is_object(source) and handles.open(source, class.game_class, "game")
    local rules = game and engine.fetch_rules(game)
        or engine.new_rules(class.game_class, source, {})
    local pointer = handles.make(class, function(out, report)
        if game then
            return class.c.create_for(game.pointer, nil, out, report)
        end
        return class.c.create(rules, nil, out, report)
    end)
    local state = { pointer = pointer, rules = rules, width = rules.width, height = rules.height }
    return handles.wrap(class, state, TYPICAL_BYTES)
end

--- Bounds the work of each later call, which is counted and not timed; 0 restores the default.
---@param budget integer
function Solver:set_budget(budget)
    local state = handles.open(self, Solver)
    state.budget = arguments.uint64(budget, "budget")
    errors.check(state.class.c.set_budget(state.pointer, state.budget))
end

--- Frees the solver now rather than when it is collected. It cannot be used afterwards.
function Solver:close()
    handles.close(self, Solver)
end

return Solver
