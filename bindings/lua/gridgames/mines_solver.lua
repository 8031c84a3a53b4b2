local ffi = require "ffi"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local Mines = require "gridgames.mines"
local Solver = require "gridgames.solver"

--- Exact odds and explained hints for Minesweeper, from what the player sees.
---@class gridgames.MinesSolver: gridgames.Solver
---@overload fun(source?: gridgames.Mines|gridgames.MinesRules): gridgames.MinesSolver
local MinesSolver = handles.class("MinesSolver", "gg_mines_solver", Solver)

MinesSolver.game_class = Mines

local c = MinesSolver.c
local cause = "no layout fits the view, or the exact odds need a larger budget"
local hint_record = codecs.record("gg_mines_hint", {
    x = codecs.coordinate,
    y = codecs.coordinate,
    reason = codecs.enum("GG_MINES_REASON_", "one_number two_numbers group mine_total guess"),
    estimated = codecs.boolean,
})

---@param source? gridgames.Mines|gridgames.MinesRules a game whose rules to take, or the rules
---@return gridgames.MinesSolver
function MinesSolver.new(source)
    return Solver.create(MinesSolver, source)
end

local function write_cell(cells, index, cell)
    if cell ~= false then
        local open = { kind = "open", adjacent = cell or false }
        Mines.cell_record.fill(cells[index], type(cell) == "table" and cell or open)
    end
end

--- A game of other rules would give wrong odds and no error, since C sees only its cells.
local function write_view(state, view)
    if not handles.is_object(view) then
        return grids.write(state, view, Mines.cell_record.array, write_cell)
    end
    local game = handles.open_beside(view, Mines, state)
    local rules = engine.fetch(Mines.rules_record, Mines.c.get_rules, game.pointer)
    if rules.mines ~= state.rules.mines or rules.topology ~= state.rules.topology then
        errors.raise "the game differs from the solver in its number of mines or its topology"
    end
    return engine.fetch_board(game), state.width * state.height
end

--- Each cell's exact chance of hiding a mine, as `rows[y][x]`.
---@param view gridgames.MinesView
---@return number[][]
function MinesSolver:probabilities(view)
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, odds = handles.open(self, MinesSolver), ffi.new("double[?]", count)
    errors.check(c.probabilities(state.pointer, cells, count, odds), cause)
    return grids.read(state, odds, tonumber)
end

--- The safe cell with the simplest reason, or else the best guess; nil if nothing is left to open.
---@param view gridgames.MinesView
---@return gridgames.MinesHint?
function MinesSolver:hint(view)
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, hint = handles.open(self, MinesSolver), hint_record.new()
    local status = c.hint(state.pointer, cells, count, hint, hint_record.size)
    return errors.check(status, "no layout fits the view") and hint_record.read(hint) or nil
end

--- The open cells whose numbers prove the last hint; nil unless the last analysis gave a hint.
---@return gridgames.Place[]?
function MinesSolver:proof()
    local state, count = handles.open(self, MinesSolver), ffi.new "size_t[1]"
    if not errors.check(c.proof(state.pointer, nil, 0, count)) then
        return nil
    end
    local indices = ffi.new("uint32_t[?]", count[0])
    errors.check(c.proof(state.pointer, indices, count[0], count))
    return grids.places(state, indices, tonumber(count[0]))
end

return MinesSolver
