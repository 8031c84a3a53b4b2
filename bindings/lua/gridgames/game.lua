--- The methods that every game has.
local bit = require "bit"
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local events = require "gridgames.events"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"

---@class gridgames.Game
local Game = { name = "game" }

local size_out = ffi.typeof "size_t[1]"

--- Calls a C function that takes the game alone.
local function ask(game, name)
    local state = handles.open(game, Game)
    return state.class.c[name](state.pointer)
end

--- Makes a call that changes the game but never draws, and so needs no rehearsal.
local function change(game, name, ...)
    local state = engine.open_to_change(game, Game)
    return errors.check(state.class.c[name](state.pointer, ...))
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
    change(self, "reseed", arguments.seed(seed))
    handles.open(self, Game).host.random_below = nil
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
    local state, count, list = handles.open(self, Game), size_out(), {}
    local first = state.class.c.events(state.pointer, count)
    -- Using `state` in the loop also keeps the game, which owns the C list, from the collector.
    for n = 1, tonumber(count[0]) do
        list[n] = events.read(first[n - 1], state.class.event_kinds)
    end
    return list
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
    return state.class.cell_record.read(cell)
end

--- The whole game but its options and history, as bytes for `load`.
---@return string
function Game:save()
    local state = handles.open(self, Game)
    return assert(engine.fetch_bytes(state.class.c.save, state.pointer))
end

--- The rules and the board, as text for people and for `from_text`.
---@return string
function Game:to_text()
    local state = handles.open(self, Game)
    return assert(engine.fetch_bytes(state.class.c.to_text, state.pointer)):sub(1, -2)
end

return Game
