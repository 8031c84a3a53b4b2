--- The methods that every game has.
local bit = require "bit"
local ffi = require "ffi"
local actions = require "gridgames.actions"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local events = require "gridgames.events"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local lists = require "gridgames.lists"
local C = require("gridgames.library").C

---@class gridgames.Game
local Game = handles.class("game", "gg_game")

Game.causes = { apply = actions.explain }

local kinds = codecs.enum("GG_GAME_", "2048 mines match3")

--- Calls a C function that takes the game alone.
local function ask(game, name)
    return Game.c[name](handles.open(game, Game).pointer)
end

--- Makes a call that changes the game but never draws, and so needs no rehearsal.
local function change(game, name, ...)
    return errors.check(Game.c[name](engine.open_to_change(game, Game).pointer, ...))
end

--- Reseeding sets the caller's generator aside for good.
local function reseed(game, name, ...)
    change(game, name, ...)
    handles.open(game, Game).host.random_below = nil
    return true
end

--- An independent twin with no history. Options that are left out stay this game's.
---@generic T
---@param self T
---@param options? gridgames.HostOptions
---@return T
function Game:clone(options)
    return engine.clone(self, Game, options)
end

--- Becomes a twin of `source`, a game of the same kind and size, and drops its history.
---@param source gridgames.Game
function Game:copy_from(source)
    local state = handles.open(self, Game)
    local source_state = handles.open_beside(source, state.class, state)
    change(self, "copy", source_state.pointer)
    engine.note_seed(self, Game, source_state.seed)
end

--- Frees the game now rather than when it is collected. It cannot be used afterwards.
function Game:close()
    local state = handles.state(self, Game)
    engine.refuse_reentry(state)
    if state.twin then
        handles.free(state.class, state.twin)
        state.twin = nil
    end
    handles.close(self, Game)
end

--- Begins a new game with the same rules and start position.
---@param seed? gridgames.Seed a fresh one if left out
function Game:restart(seed)
    seed = arguments.seed(seed)
    engine.act(self, Game, "restart", seed)
    engine.note_seed(self, Game, seed)
end

--- The seed that the game was created or last restarted with, which deals it again. A game that was
--- loaded, or that started under `random_below`, has none.
---@return gridgames.Seed?
function Game:seed()
    return handles.open(self, Game).seed
end

--- Keeps the position, and draws from the built-in generator from here on, even if the game was
--- given `random_below`.
---@param seed? gridgames.Seed a fresh one if left out
function Game:reseed(seed)
    reseed(self, "reseed", arguments.seed(seed))
end

--- Plays one action, or a list of them as one: one undo step and one list of events. If one is
--- refused, all are, but for a hit that has nothing to strike.
---@param given gridgames.Action|gridgames.Action[]
---@return boolean accepted
function Game:apply(given)
    local structs, count = actions.write(given, handles.open(self, Game))
    if count == 1 and structs[0].type == C.GG_ACTION_RESEED then
        return reseed(self, "apply", structs, count)
    end
    return engine.act(self, Game, "apply", structs, count)
end

--- The player's plain actions: the moves, reveals or swaps. While resolving there is one step.
---@return gridgames.Action[]
function Game:legal_actions()
    local state = handles.open(self, Game)
    return lists.fetch(actions, state, function(...)
        return Game.c.legal_actions(state.pointer, ...)
    end)
end

--- A number from 0 to `bound - 1` out of the game's generator, for a mechanic of your own. It joins
--- the last undo step, and a replay keeps it.
---@param bound integer
---@return integer
function Game:draw(bound)
    local number = ffi.new "uint32_t[1]"
    engine.act(self, Game, "draw", codecs.bound.write(bound, "bound"), number)
    return number[0]
end

--- Begins a record from this position, in place of any earlier one, and drops the history.
function Game:record()
    change(self, "record")
end

--- The record so far, as bytes for `Replay`; nil if the game is not recording.
---@return string?
function Game:save_replay()
    return engine.fetch_bytes(Game.c.save_replay, handles.open(self, Game).pointer)
end

--- Takes back the last action.
---@return boolean accepted
function Game:undo()
    return change(self, "undo")
end

--- Restores the result of the last undone action.
---@return boolean accepted
function Game:redo()
    return change(self, "redo")
end

---@return integer
function Game:undo_count()
    return ask(self, "undo_count")
end

---@return integer
function Game:redo_count()
    return ask(self, "redo_count")
end

---@return gridgames.State
function Game:state()
    return codecs.state.read(ask(self, "state"))
end

--- Which game it is, as after `gridgames.load`.
---@return "2048"|"mines"|"match3"
function Game:kind()
    return kinds.read(ask(self, "kind"))
end

--- The points earned so far; 0 in Minesweeper.
---@return integer
function Game:score()
    return tonumber(ask(self, "score"))
end

--- A digest of the position that is the same on every platform, as 16 hexadecimal digits.
---@return string
function Game:hash()
    return bit.tohex(ask(self, "hash"), 16)
end

---@return integer width
---@return integer height
function Game:size()
    local state = handles.open(self, Game)
    return state.width, state.height
end

--- What the last call that changed the game, or tried to, gives a view to show. The list is yours.
---@return gridgames.Event[]
function Game:events()
    return events.list(handles.open(self, Game))
end

--- The same events, in the groups that a view plays one after another.
---@return gridgames.Beat[]
function Game:beats()
    return events.beats(handles.open(self, Game))
end

--- The rules, as a table that the game's constructor takes.
---@return table
function Game:rules()
    local state = handles.open(self, Game)
    return engine.report(self, Game, "get_rules", state.class.rules_record)
end

--- A copy of every cell, as `rows[y][x]`.
---@return table[][]
function Game:board()
    local state = handles.open(self, Game)
    return grids.read(state, engine.fetch_board(state), state.class.cell_record.read)
end

--- A copy of one cell.
---@param x integer
---@param y integer
---@return table
function Game:cell(x, y)
    local state = handles.open(self, Game)
    local cell = state.class.cell_record.new()
    x, y = grids.locate(state, x, y)
    errors.check(state.class.c.get_cell(state.pointer, x, y, cell))
    return state.class.cell_record.read(cell, state)
end

--- The whole game but its options and history, as bytes for `load`.
---@return string
function Game:save()
    return assert(engine.fetch_bytes(Game.c.save, handles.open(self, Game).pointer))
end

--- The rules and the board, as text for people and for `from_text`.
---@return string
function Game:to_text()
    return assert(engine.fetch_bytes(Game.c.to_text, handles.open(self, Game).pointer)):sub(1, -2)
end

return Game
