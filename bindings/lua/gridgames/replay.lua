local ffi = require "ffi"
local actions = require "gridgames.actions"
local any_game = require "gridgames.any_game"
local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local events = require "gridgames.events"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"
local Game = require "gridgames.game"
local C = require("gridgames.library").C

--- A record from `save_replay`, with a game that stands at one of its steps. A step is one call.
---@class gridgames.Replay
---@overload fun(data: string, options?: { headless?: boolean }): gridgames.Replay
local Replay = handles.class("Replay", "gg_replay")

--- The longest record.
---@type integer
Replay.MAX_BYTES = C.GG_REPLAY_MAX_BYTES

local c = Replay.c
local causes = {
    [C.GG_ERR_FORMAT] = "a step is against the game's rules",
    [C.GG_ERR_LIMIT] = "that is too much work or history for one call; seek in shorter stretches",
}

--- The state of the game that the replay lends. It never reaches the caller, and its `owner` keeps
--- the replay from the collector while it is in use.
local function lent_game(replay)
    return handles.open(replay, Replay).lent
end

--- Opens a record, and stands at its start.
---@param data string
---@param options? { headless?: boolean }
---@return gridgames.Replay
function Replay.new(data, options)
    arguments.typed(data, "data", "string")
    options = arguments.options(options, { "headless" })
    local pointer = engine.make(Replay, options, c.open, data, #data)
    local lent = ffi.cast("void *", c.game(pointer))
    local state = {
        pointer = pointer,
        width = Game.c.width(lent),
        height = Game.c.height(lent),
        headless = options.headless,
        lent = { pointer = lent, class = any_game.class_of(lent), owner = pointer },
    }
    return handles.wrap(Replay, state, #data + engine.bytes_of(state))
end

--- The number of steps.
---@return integer
function Replay:length()
    return tonumber(c.length(handles.open(self, Replay).pointer))
end

--- How many steps have been played.
---@return integer
function Replay:position()
    return tonumber(c.position(handles.open(self, Replay).pointer))
end

--- The actions of a step, without playing it, as a list that a game's `apply` takes.
---@param step integer from 1
---@return gridgames.Action[]
function Replay:actions(step)
    local state = handles.open(self, Replay)
    arguments.integer(step, "step", 1, Replay.length(self))
    return lists.fetch(actions, state.lent, function(...)
        return c.get_actions(state.pointer, step - 1, ...)
    end)
end

--- Plays the next step, with the events that it had.
---@return boolean accepted false at the end
function Replay:step()
    local status = c.step(handles.open(self, Replay).pointer)
    return errors.check(status, causes[status])
end

--- Goes to where that many steps have been played. The events describe the whole position.
---@param position integer
function Replay:seek(position)
    arguments.integer(position, "position", 0, Replay.length(self))
    local status = c.seek(handles.open(self, Replay).pointer, position)
    errors.check(status, causes[status])
end

--- The events of the last step or seek, or at first those that describe the start.
---@return gridgames.Event[]
function Replay:events()
    return events.list(lent_game(self))
end

--- The same events, in the groups that a view plays one after another.
---@return gridgames.Beat[]
function Replay:beats()
    return events.beats(lent_game(self))
end

--- A copy of the game as it stands, with no history. It is yours, and outlives the replay.
---@return gridgames.AnyGame
function Replay:game()
    local state = handles.open(self, Replay)
    return engine.clone_of(state.lent, { headless = state.headless })
end

--- A live game from here, which has its undo history and goes on with the record. It remembers as
--- many actions as the recorded game did, or `undo_limit` if that is more.
---@param options? gridgames.HostOptions
---@return gridgames.AnyGame
function Replay:resume(options)
    options = engine.host_options(options)
    local asked = engine.host_options(options)
    asked.undo_limit = type(asked.undo_limit) == "nil" and 0 or asked.undo_limit
    local state = handles.open(self, Replay)
    local pointer = engine.make(Game, asked, function(host, out)
        return c.resume(state.pointer, host, out)
    end)
    return engine.wrap(state.lent.class, pointer, options)
end

--- Frees the replay now rather than when it is collected. It cannot be used afterwards.
function Replay:close()
    handles.close(self, Replay)
end

return Replay
