--- Actions as tables: a `type`, and the parameters of the method of that name. Each `game` is a
--- state, whose class has `action_types`.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"
local C = require("gridgames.library").C

local actions = { array = ffi.typeof "gg_action[?]" }

local int64, uint64 = ffi.typeof "int64_t", ffi.typeof "uint64_t"

--- A parameter that a codec keeps in one field of the struct.
local function in_field(field, codec, default)
    return {
        read = function(struct)
            return codec.read(tonumber(struct[field]))
        end,
        write = function(struct, value, name, game)
            struct[field] = codec.write(type(value) == "nil" and default or value, name, game)
        end,
    }
end

local function along(side)
    return {
        read = codecs.index.read,
        write = function(value, name, game)
            return arguments.integer(value, name, 1, game[side]) - 1
        end,
    }
end

local function cell_in(struct, game)
    return ffi.cast(game.class.cell_record.pointer, struct.cell)
end

local column, row, uint32 = along "width", along "height", codecs.numbers.uint32_t

local parameters = {
    x = in_field("x", column),
    y = in_field("y", row),
    x1 = in_field("x", column),
    y1 = in_field("y", row),
    x2 = in_field("x2", column),
    y2 = in_field("y2", row),
    direction = in_field("value", codecs.direction),
    state = in_field("value", codecs.ending),
    elapsed_ms = in_field("value", uint32),
    moves = in_field("value", uint32, 0),
    ms = in_field("value2", uint32, 0),
    bound = in_field("value", codecs.bound),
    seed = {
        read = function(struct)
            local seed = uint64(struct.value)
            return seed <= 2 ^ 53 and tonumber(seed) or seed
        end,
        write = function(struct, seed, name)
            struct.value = int64(uint64(arguments.uint64(seed, name)))
        end,
    },
    cell = {
        read = function(struct, game)
            return game.class.cell_record.read(cell_in(struct, game), game)
        end,
        write = function(struct, cell, _, game)
            game.class.cell_record.put(cell_in(struct, game), cell, game)
        end,
    },
}

local AT_A_CELL, BETWEEN_CELLS = { "x", "y" }, { "x1", "y1", "x2", "y2" }

--- The parameters of each type.
local forms = {
    move = { "direction" },
    slide = { "direction" },
    reveal = AT_A_CELL,
    flag = AT_A_CELL,
    chord = AT_A_CELL,
    flag_chord = AT_A_CELL,
    move_mines = {},
    swap = BETWEEN_CELLS,
    exchange = BETWEEN_CELLS,
    hit = AT_A_CELL,
    step = {},
    settle = {},
    shuffle = {},
    extend = { "moves", "ms" },
    spend = {},
    ["end"] = { "state" },
    set_cell = { "x", "y", "cell" },
    draw = { "bound" },
    tick = { "elapsed_ms", stands_alone = true },
    undo = { stands_alone = true },
    redo = { stands_alone = true },
    reseed = { "seed", stands_alone = true },
}

local type_names = {}
for name in pairs(forms) do
    type_names[C["GG_ACTION_" .. name:upper()]] = name
end

--- The codec of the types that a game takes: these, and those of every game.
---@param words string the names, between spaces
function actions.types(words)
    return codecs.enum("GG_ACTION_", words .. " draw tick undo redo reseed")
end

--- A type from a newer library reads as its number, with no parameters.
---@return gridgames.Action
function actions.read(struct, game)
    local action = { type = type_names[struct.type] or struct.type }
    for _, name in ipairs(forms[action.type] or {}) do
        action[name] = parameters[name].read(struct, game)
    end
    return action
end

local function write_action(struct, action, game, is_alone)
    local name = arguments.typed(action, "an action", "table").type
    if name == "move_mines" then
        errors.raise "a move_mines action holds no layout, so it cannot be applied"
    end
    struct.type = game.class.action_types.write(name, "the type of an action")
    local form = forms[name]
    if form.stands_alone and not is_alone then
        errors.raise("%s must be the only action of its list", name)
    end
    local given = arguments.options(action, { "type", unpack(form) })
    for _, parameter in ipairs(form) do
        parameters[parameter].write(struct, given[parameter], parameter, game)
    end
end

--- Returns the C array for one action or a list of them, and its length.
function actions.write(given, game)
    local list = arguments.typed(given, "actions", "table")
    list = #list == 0 and type(next(list)) ~= "nil" and { given } or list
    local count = arguments.length(list, "actions")
    arguments.integer(count, "the number of actions", 0, C.GG_GAME_MAX_ACTIONS)
    local structs = actions.array(count)
    for n = 1, count do
        write_action(structs[n - 1], list[n], game, count == 1)
    end
    return structs, count
end

--- Why actions that were well formed gave an error: an edit, or else a limit.
function actions.explain(game, structs, count)
    local causes = game.class.causes
    for index = 0, count - 1 do
        local struct = structs[index]
        local cause = struct.type == C.GG_ACTION_SET_CELL
            and causes.set_cell(game, struct.x, struct.y, cell_in(struct, game))
        if cause then
            return cause
        end
    end
    return causes.reveal or "the list is too much work for one call"
end

return actions
