local ffi = require "ffi"
local jit = require "jit"
local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local handles = require "gridgames.handles"
local pair_record = require("gridgames.match3_records").pair
local records = require "gridgames.records"
local Match3 = require "gridgames.match3"
local Solver = require "gridgames.solver"
local C = require("gridgames.library").C

--- Hints and playtests for match-3. Effort 0 plays at random, 1 is greedy, and more looks ahead.
---@class gridgames.Match3Solver: gridgames.Solver
---@overload fun(source?: gridgames.Match3|gridgames.Match3Rules): gridgames.Match3Solver
local Match3Solver = handles.class("Match3Solver", "gg_match3_solver", Solver)

Match3Solver.game_class = Match3

--- The time that each move of a playtest takes, under a time limit.
---@type integer
Match3Solver.PLAYTEST_MOVE_MS = C.GG_MATCH3_PLAYTEST_MOVE_MS

local c = Match3Solver.c
local spread = records.of "gg_match3_spread"
local games_by_stars = {
    read = function(games)
        return { [0] = games[0], games[1], games[2], games[3] }
    end,
}
local report_record = records.of(
    "gg_match3_report",
    { moves = spread, score = spread, stars = games_by_stars, stars_won = games_by_stars }
)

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
    local state, swap = handles.open(self, Match3Solver), pair_record.new()
    local pointer = handles.open_beside(game, Match3, state).pointer
    local status = c.hint(state.pointer, pointer, arguments.natural(effort or 1, "effort"), swap)
    return errors.check(status) and pair_record.read(swap) or nil
end

--- The innermost playtest that has an `on_game`.
local current

local function hand_over(on_game, lent)
    on_game(engine.clone_of({ class = Match3, pointer = lent }, { headless = true }))
end

--- An error may not unwind through C, so it ends the playtest and is raised after it. LuaJIT never
--- collects a callback, so this one serves every solver.
local observer = ffi.cast("int32_t (*)(void *, const gg_match3 *)", function(_, lent)
    local watch = current
    watch.sound, watch.failure = pcall(hand_over, watch.on_game, lent)
    return watch.sound and 0 or 1
end)

--- Plays on a twin of the solver, out of `on_game`'s reach. Compiled code may not be called back.
local function playtest_observed(state, on_game, ...)
    local twin = handles.make(Match3Solver, function(out, report)
        return c.create(state.rules, nil, out, report)
    end)
    errors.check(c.set_budget(twin, state.budget or 0))
    errors.check(c.set_observer(twin, observer, nil))
    local outer, watch = current, { on_game = on_game, sound = true }
    current = watch
    local status = c.playtest(twin, ...)
    current = outer
    handles.free(Match3Solver, twin)
    if not watch.sound then
        error(watch.failure, 0)
    end
    return status
end
jit.off(playtest_observed)

---@class gridgames.PlaytestOptions
---@field effort? integer 1 if left out
---@field games? integer 100 if left out
---@field seed? gridgames.Seed a fresh one if left out
---@field on_game? fun(game: gridgames.Match3) gets each finished game; an error stops the playtest

--- Plays fresh deals of a level by its own hints. The same seed gives the same report.
---@param level gridgames.Match3
---@param options? gridgames.PlaytestOptions
---@return gridgames.Match3Report
function Match3Solver:playtest(level, options)
    options = arguments.options(options, { "effort", "games", "seed", "on_game" })
    local effort = arguments.natural(options.effort or 1, "effort")
    local games = arguments.integer(options.games or 100, "games", 1, 2 ^ 32 - 1)
    local seed, report = arguments.seed(options.seed), report_record.new()
    local state = handles.open(self, Match3Solver)
    local pointer = handles.open_beside(level, Match3, state).pointer
    local size, on_game = report_record.size, options.on_game
    if on_game then
        arguments.typed(on_game, "on_game", "function")
        errors.check(playtest_observed(state, on_game, pointer, effort, games, seed, report, size))
    else
        errors.check(c.playtest(state.pointer, pointer, effort, games, seed, report, size))
    end
    return report_record.read(report)
end

return Match3Solver
