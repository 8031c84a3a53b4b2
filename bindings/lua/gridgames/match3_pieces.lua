--- The pieces of a match-3 level, which C knows by number and Lua by name. Each `game` is a state.
local bit = require "bit"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"
local records = require "gridgames.records"
local C = require("gridgames.library").C

local pieces = {}

pieces.built_in = codecs.enum("GG_MATCH3_PIECE_", "jelly ingredient crate lock")
pieces.triggers = codecs.enum("GG_MATCH3_TRIGGER_", "broken swapped turn unhurt zero")

local properties = codecs.enum(
    "GG_MATCH3_",
    "hurt_by_match hurt_beside hurt_by_blast colored delivered stops_blast heavy spreads"
)

local trigger_masks = {}
for name, trigger in pairs(pieces.triggers.values) do
    trigger_masks[name] = bit.lshift(1, trigger)
end

local piece_record = records.of("gg_match3_piece", {
    slot = codecs.enum("GG_MATCH3_SLOT_", "floor tile block cover"),
    only_color = codecs.optional(codecs.numbers.int32_t),
    properties = codecs.set(properties.values),
    triggers = codecs.set(trigger_masks),
    name = codecs.text,
})

local function fetch(game, number)
    local struct = piece_record.new()
    local status = C.gg_match3_get_piece(game.pointer, number, struct, piece_record.size)
    return status == C.GG_OK and struct or nil
end

local function describe(game, number)
    local piece = piece_record.read(fetch(game, number))
    piece.number = number
    return piece
end

---@return gridgames.Piece[]
function pieces.list(game)
    local list = {}
    for number = 1, C.gg_match3_piece_count(game.pointer) do
        list[number] = describe(game, number)
    end
    return list
end

local function number_of(which, name, game)
    if type(which) == "number" then
        return arguments.integer(which, name, 1, C.gg_match3_piece_count(game.pointer))
    end
    local is_name = type(which) == "string" and not which:find "%z"
    local number = is_name and C.gg_match3_find_piece(game.pointer, which) or 0
    if number == 0 then
        local names = {}
        for n, piece in ipairs(pieces.list(game)) do
            names[n] = piece.name
        end
        errors.expected(name, 'one of "' .. table.concat(names, '", "') .. '"', which)
    end
    return number
end

---@param which string|integer
---@param name string what an error is to call it
---@return gridgames.Piece
function pieces.find(game, which, name)
    return describe(game, number_of(which, name, game))
end

--- The codec of a piece's number. A replay may hold one that its level lacks, which stays a number.
pieces.name = codecs.optional {
    read = function(number, game)
        local struct = fetch(game, number)
        return struct and codecs.text.read(struct.name) or number
    end,
    write = number_of,
}

--- For each slot, the field of a cell that names its piece.
local NAMED_BY = { floor = "floor", tile = "piece", block = "piece", cover = "cover" }
local LAYERS_IN = { floor = "jelly", block = "crate", cover = "lock" }

--- The fields that a cell needs to hold the pieces that it names, at their usual counts.
---@param cell gridgames.Match3Cell
---@return gridgames.Match3Cell
function pieces.implied_by(cell, game)
    local implied = {}
    for _, field in ipairs { "floor", "piece", "cover" } do
        if type(cell[field]) ~= "nil" then
            local piece = pieces.find(game, cell[field], field)
            if NAMED_BY[piece.slot] ~= field then
                local message = "%s is a %s, so give it as the cell's %s"
                errors.raise(message, piece.name, piece.slot, NAMED_BY[piece.slot])
            elseif piece.slot == "tile" then
                implied.kind = piece.properties.colored and "plain" or "ingredient"
            else
                implied[LAYERS_IN[piece.slot]] = piece.count
            end
        end
    end
    return implied
end

return pieces
