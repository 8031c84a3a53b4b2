local ffi = require "ffi"
local actions = require "gridgames.actions"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local edits = require "gridgames.edits"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local records = require "gridgames.records"

--- A game of Minesweeper.
---@class gridgames.Mines: gridgames.Game
---@field rules fun(self: gridgames.Mines): gridgames.MinesRules
---@field board fun(self: gridgames.Mines): gridgames.MinesCell[][]
---@field cell fun(self: gridgames.Mines, x: integer, y: integer): gridgames.MinesCell
---@overload fun(options?: gridgames.MinesOptions): gridgames.Mines
local Mines = handles.class("Mines", "gg_mines", require "gridgames.game")

local MOST_NEIGHBORS = 8
local kinds =
    codecs.enum("GG_MINES_", "covered flag question open mine exploded wrong_flag survived")
local stats_record = records.of "gg_mines_stats"

Mines.presets = codecs.enum("GG_MINES_PRESET_", "beginner intermediate expert")
Mines.rules_record = records.of("gg_mines_rules", {
    topology = codecs.enum("GG_MINES_", "square torus hex"),
    first_click = codecs.enum("GG_MINES_FIRST_", "any safe opening no_guess"),
    question_marks = codecs.boolean,
    extra_lives = codecs.optional(codecs.numbers.int32_t),
})
Mines.cell_record = records.of("gg_mines_cell", { kind = kinds })
Mines.action_types = actions.types "reveal flag chord flag_chord"
Mines.event_kinds = { reveal = kinds, mark = kinds }
Mines.causes = {
    reveal = "no board that needs no guess was found; try fewer mines or another size",
    set_layout = edits.explained_by("validate_layout", "the layout is impossible"),
    move_mines = "the layout has another number of mines, or contradicts what is open",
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

--- Reads a position that has no layout, for a solver.
---@param text string
---@return gridgames.MinesCell[][] view
---@return gridgames.MinesRules rules
function Mines.view_from_text(text)
    arguments.typed(text, "text", "string")
    local record, count, report = Mines.rules_record, ffi.new "size_t[1]", ffi.new "gg_error"
    local rules = record.new()
    local function read(cells, capacity)
        Mines.c.view_from_text(text, #text, rules, record.size, cells, capacity, count, report)
        errors.check_report(report)
        return cells
    end
    read(nil, 0)
    local cells = read(Mines.cell_record.array(count[0]), count[0])
    return grids.read(rules, cells, Mines.cell_record.read), record.read(rules)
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

--- Flags the covered neighbours of an open cell whose number says that they are all mines.
---@param x integer
---@param y integer
---@return boolean accepted
function Mines:flag_chord(x, y)
    return engine.act_at(self, Mines, "flag_chord", x, y)
end

--- Begins a new game with a mine wherever `rows[y][x]` is true. Every later restart keeps them.
---@param rows boolean[][]
function Mines:set_layout(rows)
    engine.act(self, Mines, "set_layout", grids.write_layout(handles.open(self, Mines), rows))
end

--- Moves the hidden mines to a layout that fits what is open, as part of the last undo step.
---@param rows boolean[][] as a solver's `sample` gives
---@return boolean accepted false before the mines are laid, after the end, or on a given layout
function Mines:move_mines(rows)
    local layout, count = grids.write_layout(handles.open(self, Mines), rows)
    return engine.act(self, Mines, "move_mines", layout, count)
end

--- Where the mines are, as `rows[y][x]`; nil before they are laid.
---@return boolean[][]?
function Mines:layout()
    local state = handles.open(self, Mines)
    return grids.fetch_marks(state, function(...)
        return Mines.c.get_layout(state.pointer, ...)
    end)
end

--- How many more mines may go off before the one that loses.
---@return integer
function Mines:lives_left()
    return Mines.c.lives_left(handles.open(self, Mines).pointer)
end

--- Mines minus flags and survived mines.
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
