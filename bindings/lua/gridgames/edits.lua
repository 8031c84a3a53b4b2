--- Setting boards and cells. The class's `cell_record` has `put(struct, cell, state)`.
local ffi = require "ffi"
local engine = require "gridgames.engine"
local errors = require "gridgames.errors"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"

local edits = {}

--- An entry of a class's `causes` that asks the C function of that name why an edit is refused.
---@param lead string the words before its answer
function edits.explained_by(validate, lead)
    return function(state, ...)
        local report, given = ffi.new "gg_error", { ... }
        given[#given + 1] = report
        if state.class.c[validate](state.pointer, unpack(given)) < 0 then
            return lead .. "; " .. errors.about_cells(report.message)
        end
    end
end

function edits.set_board(game, class, rows)
    local state, record = handles.open(game, class), class.cell_record
    local cells, count = grids.write(state, rows, record.array, function(items, index, cell)
        record.put(items[index], cell, state)
    end)
    engine.act(game, class, "set_board", cells, count)
end

---@return boolean accepted
function edits.set_cell(game, class, x, y, cell)
    local struct = class.cell_record.new()
    class.cell_record.put(struct, cell, handles.open(game, class))
    return engine.act_at(game, class, "set_cell", x, y, struct)
end

return edits
