local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"

--- A game of Minesweeper.
---@class gridgames.Mines: gridgames.Game
---@field rules fun(self: gridgames.Mines): gridgames.MinesRules
---@field board fun(self: gridgames.Mines): gridgames.MinesCell[][]
---@field cell fun(self: gridgames.Mines, x: integer, y: integer): gridgames.MinesCell
---@overload fun(options?: gridgames.MinesOptions): gridgames.Mines
local Mines = handles.class("Mines", "gg_mines", require "gridgames.game")

local MOST_NEIGHBORS = 8
local bytes = ffi.typeof "uint8_t[?]"
local kinds = codecs.enum("GG_MINES_", "covered flag question open mine exploded wrong_flag")
local stats_record = codecs.record "gg_mines_stats"

Mines.presets = codecs.enum("GG_MINES_PRESET_", "beginner intermediate expert")
Mines.rules_record = codecs.record("gg_mines_rules", {
    topology = codecs.enum("GG_MINES_", "square torus hex"),
    first_click = codecs.enum("GG_MINES_FIRST_", "any safe opening no_guess"),
    question_marks = codecs.boolean,
})
Mines.cell_record = codecs.record("gg_mines_cell", { kind = kinds })
Mines.event_kinds = { reveal = kinds, mark = kinds }
Mines.causes = {
    reveal = "no board that needs no guess was found; try fewer mines or another size",
    set_layout = "at least one cell must be safe",
}

---@param options? gridgames.MinesOptions
---@return gridgames.Mines
function Mines.new(options)
    return engine.create(Mines, options)
end

--- Resumes a game from what `save` gave.
---@param data string
---@param options? gridgames.HostOptions
---@return gridgames.Mines
function Mines.load(data, options)
    return engine.read_data(Mines, Mines.c.load, data, options)
end

--- Starts a game from a level's text.
---@param text string
---@param options? gridgames.StartOptions
---@return gridgames.Mines
function Mines.from_text(text, options)
    return engine.read_text(Mines, text, options)
end

--- Starts a game on the layout of an MBF file.
---@param data string
---@param options? gridgames.HostOptions
---@return gridgames.Mines
function Mines.from_mbf(data, options)
    return engine.read_data(Mines, Mines.c.from_mbf, data, options)
end

--- The layout as an MBF file; nil before the mines are laid.
---@return string?
function Mines:to_mbf()
    local cause = "MBF holds only the square topology, and sides up to 255"
    return engine.fetch_bytes(Mines.c.to_mbf, handles.open(self, Mines).pointer, cause)
end

--- Opens a cell, and floods outwards from a 0. The first reveal lays the mines.
---@param x integer
---@param y integer
---@return boolean accepted also when it loses
function Mines:reveal(x, y)
    return engine.act_at(self, Mines, "reveal", x, y)
end

--- Cycles a cell from covered to flag, to question mark if enabled, and back.
---@param x integer
---@param y integer
---@return boolean accepted
function Mines:flag(x, y)
    return engine.act_at(self, Mines, "flag", x, y)
end

--- Opens the other neighbours of an open cell whose flags equal its number.
---@param x integer
---@param y integer
---@return boolean accepted
function Mines:chord(x, y)
    return engine.act_at(self, Mines, "chord", x, y)
end

local function write_mine(layout, index, is_mine)
    layout[index] = arguments.typed(is_mine, "a cell of a layout", "boolean")
end

--- Begins a new game with a mine wherever `rows[y][x]` is true.
---@param rows boolean[][]
function Mines:set_layout(rows)
    local state = handles.open(self, Mines)
    engine.act(self, Mines, "set_layout", grids.write(state, rows, bytes, write_mine))
end

--- Where the mines are, as `rows[y][x]`; nil before they are laid.
---@return boolean[][]?
function Mines:layout()
    local state = handles.open(self, Mines)
    local count = state.width * state.height
    local layout = bytes(count)
    local laid = errors.check(Mines.c.get_layout(state.pointer, layout, count))
    return laid and grids.read(state, layout, codecs.boolean.read) or nil
end

--- Mines minus flags.
---@return integer
function Mines:remaining()
    return Mines.c.remaining(handles.open(self, Mines).pointer)
end

--- 3BV and the other figures that players quote; nil before the mines are laid.
---@return gridgames.MinesStats?
function Mines:stats()
    return engine.report(self, Mines, "get_stats", stats_record)
end

--- A cell's neighbours under the game's topology, in reading order.
---@param x integer
---@param y integer
---@return gridgames.Place[]
function Mines:neighbors(x, y)
    local state = handles.open(self, Mines)
    local indices, count = ffi.new("uint32_t[?]", MOST_NEIGHBORS), ffi.new "size_t[1]"
    x, y = grids.locate(state, x, y)
    errors.check(Mines.c.neighbors(state.pointer, x, y, indices, MOST_NEIGHBORS, count))
    return grids.places(state, indices, tonumber(count[0]))
end

return Mines
