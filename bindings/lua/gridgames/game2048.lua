local bit = require "bit"
local actions = require "gridgames.actions"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local edits = require "gridgames.edits"
local engine = require "gridgames.engine"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local records = require "gridgames.records"

--- A game of 2048.
---@class gridgames.Game2048: gridgames.Game
---@field rules fun(self: gridgames.Game2048): gridgames.Rules2048
---@field board fun(self: gridgames.Game2048): gridgames.Cell2048[][]
---@field cell fun(self: gridgames.Game2048, x: integer, y: integer): gridgames.Cell2048
---@overload fun(options?: gridgames.Options2048): gridgames.Game2048
local Game2048 = handles.class("Game2048", "gg_2048", require "gridgames.game")

local cell_record = records.of("gg_2048_cell", { tile = codecs.id })
local progress_record = records.of("gg_2048_progress", { target_reached = codecs.boolean })
local bad_value = "a cell is 0, gridgames.WALL or a tile, by default base times a power of two"

function cell_record.put(struct, cell)
    cell_record.fill(struct, type(cell) == "table" and cell or { value = cell or false })
end

Game2048.presets = codecs.enum("GG_2048_PRESET_", "classic")
Game2048.rules_record = records.of("gg_2048_rules", {
    stop_at_target = codecs.boolean,
    merge = codecs.optional(codecs.enum("GG_2048_MERGE_", "pairs triples fibonacci")),
})
Game2048.cell_record = cell_record
Game2048.action_types = actions.types "move slide set_cell"
Game2048.event_kinds = {}
Game2048.causes = {
    set_board = edits.explained_by("validate_board", bad_value),
    set_cell = edits.explained_by("validate_cell", bad_value),
}

---@param options? gridgames.Options2048
---@return gridgames.Game2048
function Game2048.new(options)
    return engine.create(Game2048, options)
end

--- Resumes a game from what `save` gave.
---@param data string
---@param options? gridgames.HostOptions
---@return gridgames.Game2048
function Game2048.load(data, options)
    return engine.read_data(Game2048, Game2048.c.load, data, options)
end

--- Starts a game from a level's text.
---@param text string
---@param options? gridgames.StartOptions
---@return gridgames.Game2048
function Game2048.from_text(text, options)
    return engine.read_text(Game2048, text, options)
end

--- Slides and merges every tile, then spawns one.
---@param direction gridgames.Direction
---@return boolean accepted
function Game2048:move(direction)
    return engine.act(self, Game2048, "move", codecs.direction.write(direction, "direction"))
end

--- Moves without spawning.
---@param direction gridgames.Direction
---@return boolean accepted
function Game2048:slide(direction)
    return engine.act(self, Game2048, "slide", codecs.direction.write(direction, "direction"))
end

--- Sets the start position, and begins a new game from it.
---@param rows (integer|gridgames.Cell2048)[][]
function Game2048:set_board(rows)
    edits.set_board(self, Game2048, rows)
end

--- Changes one cell, as part of the last action's undo step.
---@param x integer
---@param y integer
---@param cell integer|gridgames.Cell2048
---@return boolean accepted
function Game2048:set_cell(x, y, cell)
    return edits.set_cell(self, Game2048, x, y, cell)
end

--- The face values alone, as `rows[y][x]`; 0 is empty.
---@return integer[][]
function Game2048:values()
    local state = handles.open(self, Game2048)
    return grids.read(state, engine.fetch_board(state), function(cell)
        return tonumber(cell.value)
    end)
end

---@return gridgames.Progress2048
function Game2048:progress()
    return engine.report(self, Game2048, "get_progress", progress_record)
end

--- The legal directions as a sum: up 1, right 2, down 4 and left 8.
---@return integer
function Game2048:legal_mask()
    return Game2048.c.legal_mask(handles.open(self, Game2048).pointer)
end

--- The directions that `move` would accept.
---@return gridgames.Direction[]
function Game2048:legal_moves()
    return Game2048.directions_in(Game2048.legal_mask(self))
end

--- The directions of a legal mask.
---@param mask integer
---@return gridgames.Direction[]
function Game2048.directions_in(mask)
    local directions = {}
    arguments.integer(mask, "mask", 0, 15)
    for direction = 0, 3 do
        if bit.band(mask, bit.lshift(1, direction)) ~= 0 then
            directions[#directions + 1] = codecs.direction.read(direction)
        end
    end
    return directions
end

return Game2048
