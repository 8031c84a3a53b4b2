local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local records = require "gridgames.records"
local Mines = require "gridgames.mines"
local Solver = require "gridgames.solver"

--- Exact odds, explained hints and advice for Minesweeper, from what the player sees.
---@class gridgames.MinesSolver: gridgames.Solver
---@overload fun(source?: gridgames.Mines|gridgames.MinesRules): gridgames.MinesSolver
local MinesSolver = handles.class("MinesSolver", "gg_mines_solver", Solver)

MinesSolver.game_class = Mines

local NO_LAYOUT = "no layout fits the view"
local NO_LAYOUT_OR_BUDGET = NO_LAYOUT .. ", or the exact odds need a larger budget"

local c = MinesSolver.c
local reasons = codecs.enum("GG_MINES_REASON_", "one_number two_numbers group mine_total guess")
local wishes = codecs.enum("GG_MINES_WISH_", "any safe mine")
local methods = codecs.enum("GG_MINES_ZINI_", "greedy human")
local answer_fields = {
    action = codecs.enum("GG_MINES_ADVICE_", "open flag unflag"),
    x = codecs.index,
    y = codecs.index,
    reason = reasons,
    estimated = codecs.boolean,
}
local hint_record = records.of("gg_mines_hint", answer_fields)
local advice_record = records.of("gg_mines_advice", answer_fields)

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

--- A game of other rules would get wrong answers and no error, since C sees only its cells.
local function open_alike(state, game)
    local game_state = handles.open_beside(game, Mines, state)
    local rules = engine.fetch_rules(game_state)
    if rules.mines ~= state.rules.mines or rules.topology ~= state.rules.topology then
        errors.raise "the game differs from the solver in its number of mines or its topology"
    end
    return game_state
end

local function write_view(state, view)
    if handles.is_object(view) then
        return engine.fetch_board(open_alike(state, view)), state.width * state.height
    end
    return grids.write(state, view, Mines.cell_record.array, write_cell)
end

--- Each cell's exact chance of hiding a mine, as `rows[y][x]`.
---@param view gridgames.MinesView
---@return number[][]
function MinesSolver:probabilities(view)
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, odds = handles.open(self, MinesSolver), ffi.new("double[?]", count)
    errors.check(c.probabilities(state.pointer, cells, count, odds), NO_LAYOUT_OR_BUDGET)
    return grids.read(state, odds, codecs.numbers.double.read)
end

--- The safe cell with the simplest reason, or else the best guess; nil if nothing is left to open.
---@param view gridgames.MinesView
---@return gridgames.MinesHint?
function MinesSolver:hint(view)
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, hint = handles.open(self, MinesSolver), hint_record.new()
    local status = c.hint(state.pointer, cells, count, hint, hint_record.size)
    state.advised_view = nil
    return errors.check(status, NO_LAYOUT) and hint_record.read(hint) or nil
end

--- The cell that a teacher would open, flag or unflag next; nil if nothing is left to open. The
--- simplest reason wins, and among equals the cell nearest to the player's last.
---@param view gridgames.MinesView
---@param near_x? integer the middle of the board if left out
---@param near_y? integer
---@return gridgames.MinesAdvice?
function MinesSolver:advise(view, near_x, near_y)
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, advice = handles.open(self, MinesSolver), advice_record.new()
    local x, y = math.floor(state.width / 2), math.floor(state.height / 2)
    if near_x or near_y then
        x, y = grids.locate(state, near_x, near_y)
    end
    local status = c.advise(state.pointer, cells, count, x, y, advice, advice_record.size)
    state.advised_view = cells
    return errors.check(status, NO_LAYOUT) and advice_record.read(advice) or nil
end

local function split_proof(state, places)
    local numbers, mines = {}, {}
    for _, place in ipairs(places) do
        local cell = state.advised_view[(place.y - 1) * state.width + place.x - 1]
        table.insert(Mines.cell_record.read(cell).kind == "open" and numbers or mines, place)
    end
    return numbers, mines
end

--- The open cells whose numbers prove the last hint or advice; nil if the last analysis gave none.
---@return gridgames.Place[]? numbers
---@return gridgames.Place[]? known_mines after advice, the mines that the proof relies on
function MinesSolver:proof()
    local state, count = handles.open(self, MinesSolver), ffi.new "size_t[1]"
    if not errors.check(c.proof(state.pointer, nil, 0, count)) then
        return nil
    end
    local indices = ffi.new("uint32_t[?]", count[0])
    errors.check(c.proof(state.pointer, indices, count[0], count))
    local places = grids.places(state, indices, tonumber(count[0]))
    if state.advised_view then
        return split_proof(state, places)
    end
    return places
end

--- A uniformly random layout that fits the view and makes one cell as wished; nil if there is none.
---@param view gridgames.MinesView
---@param options? gridgames.SampleOptions
---@return boolean[][]?
function MinesSolver:sample(view, options)
    options = arguments.options(options, { "x", "y", "wish", "seed" })
    local cells, count = write_view(handles.open(self, MinesSolver), view)
    local state, seed = handles.open(self, MinesSolver), arguments.seed(options.seed)
    local wish, x, y = wishes.write(options.wish or "any", "wish"), 0, 0
    if options.wish or options.x or options.y then
        x, y = grids.locate(state, options.x, options.y)
    end
    return grids.fetch_marks(state, function(layout)
        return c.sample(state.pointer, cells, count, x, y, wish, seed, layout)
    end, NO_LAYOUT_OR_BUDGET)
end

--- The ZiNi of a layout, or of a game's: the clicks in which flags and chords clear it.
---@param layout boolean[][]|gridgames.Mines
---@param method? "greedy"|"human" greedy if left out
---@return integer? clicks nil for a game that has not laid its mines
function MinesSolver:zini(layout, method)
    local state, clicks = handles.open(self, MinesSolver), ffi.new "int32_t[1]"
    method = methods.write(method or "greedy", "method")
    if handles.is_object(layout) then
        open_alike(state, layout)
        layout = Mines.layout(layout)
        if not layout then
            return nil
        end
    end
    local mines, count = grids.write_layout(state, layout)
    errors.check(c.zini(state.pointer, mines, count, method, clicks))
    return clicks[0]
end

return MinesSolver
