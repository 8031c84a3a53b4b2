local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local Match3 = require "gridgames.match3"
local Solver = require "gridgames.solver"

--- Hints and playtests for match-3. Effort 0 plays at random, 1 is greedy, and more looks ahead.
---@class gridgames.Match3Solver: gridgames.Solver
---@overload fun(source?: gridgames.Match3|gridgames.Match3Rules): gridgames.Match3Solver
local Match3Solver = handles.class("Match3Solver", "gg_match3_solver", Solver)

Match3Solver.game_class = Match3

local c = Match3Solver.c
local spread = codecs.record "gg_match3_spread"
local report_record = codecs.record("gg_match3_report", { moves = spread, score = spread })

---@param source? gridgames.Match3|gridgames.Match3Rules a game whose rules to take, or the rules
---@return gridgames.Match3Solver
function Match3Solver.new(source)
    return Solver.create(Match3Solver, source)
end

--- The swap to make; nil unless the game is playing.
---@param game gridgames.Match3
---@param effort? integer 1 if left out
---@return gridgames.Swap?
function Match3Solver:hint(game, effort)
    local state, swap = handles.open(self, Match3Solver), Match3.pair_record.new()
    local pointer = handles.open_beside(game, Match3, state).pointer
    local status = c.hint(state.pointer, pointer, arguments.natural(effort or 1, "effort"), swap)
    return errors.check(status) and Match3.pair_record.read(swap) or nil
end

--- Plays fresh deals of a level by its own hints. The same seed gives the same report.
---@param level gridgames.Match3
---@param options? { effort?: integer, games?: integer, seed?: gridgames.Seed } 1, 100 and fresh
---@return gridgames.Match3Report
function Match3Solver:playtest(level, options)
    options = arguments.options(options, { "effort", "games", "seed" })
    local effort = arguments.natural(options.effort or 1, "effort")
    local games = arguments.integer(options.games or 100, "games", 1, 2 ^ 32 - 1)
    local seed, report = arguments.seed(options.seed), report_record.new()
    local state = handles.open(self, Match3Solver)
    local pointer = handles.open_beside(level, Match3, state).pointer
    local size = report_record.size
    errors.check(c.playtest(state.pointer, pointer, effort, games, seed, report, size))
    return report_record.read(report)
end

return Match3Solver
