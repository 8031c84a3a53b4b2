--- Conversions between C values and plain Lua ones. A codec has `read(c_value)`, and
--- `write(lua_value, name)`, which checks the value and returns what C is to be given.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local declarations = require "gridgames.declarations"
local errors = require "gridgames.errors"
local C = require("gridgames.library").C

local codecs = {}

local function integers(low, high)
    return {
        read = tonumber,
        write = function(value, name)
            return arguments.integer(value, name, low, high)
        end,
    }
end

local numbers = {
    uint8_t = integers(0, 255),
    int32_t = integers(-2 ^ 31, 2 ^ 31 - 1),
    uint32_t = integers(0, 2 ^ 32 - 1),
    int64_t = { read = tonumber, write = arguments.int64 },
    double = { read = tonumber },
}

codecs.boolean = {
    read = function(value)
        return value ~= 0
    end,
    write = function(value, name)
        return arguments.typed(value, name, "boolean") and 1 or 0
    end,
}

--- The id of a tile or group, which is nil for none. The library ignores those that it is given.
codecs.id = {
    read = function(value)
        return value ~= 0 and value or nil
    end,
    write = arguments.uint32,
}

--- A column or row, which counts from 0 in C and from 1 here.
codecs.coordinate = {
    read = function(value)
        return value + 1
    end,
}

--- C constants as their names, in lower case and without the prefix. One from a newer library reads
--- as its number.
---@param prefix string
---@param words string the names, between spaces
function codecs.enum(prefix, words)
    local names, values = {}, {}
    for word in words:gmatch "%S+" do
        values[word] = C[prefix .. word:upper()]
        names[values[word]] = word
    end
    local allowed = 'one of "' .. words:gsub("%s+", '", "') .. '"'
    return {
        read = function(value)
            return names[value] or value
        end,
        write = function(value, name)
            return values[value] or errors.expected(name, allowed, value)
        end,
    }
end

local function read_field(field, struct)
    if not field.length then
        return field.codec.read(struct[field.name])
    end
    local list = {}
    for index = 1, field.length do
        list[index] = field.codec.read(struct[field.name][index - 1])
    end
    return list
end

--- An array changes only the entries that are given, as in `goal_colors = { [3] = 20 }`.
local function write_field(field, struct, value)
    if not field.length then
        struct[field.name] = field.codec.write(value, field.name)
        return
    end
    for index, entry in pairs(arguments.typed(value, field.name, "table")) do
        arguments.integer(index, "an index of " .. field.name, 1, field.length)
        struct[field.name][index - 1] = field.codec.write(entry, field.name)
    end
end

local function declared_fields(c_name, special)
    local fields, names = {}, {}
    local body = declarations:match("typedef struct " .. c_name .. " (%b{})")
    for c_type, name, length in body:gmatch "([%w_]+) ([%w_]+)%[?(%d*)%]?;" do
        if name ~= "size" and name ~= "reserved" then
            local codec = assert(special[name] or numbers[c_type], name)
            fields[name] = { name = name, codec = codec, length = tonumber(length) }
            names[#names + 1] = name
        end
    end
    return fields, names
end

--- A struct as a table with the fields that the header gives it. In place of `write` it has
--- `fill(struct, table)`, which changes the fields that the table has.
---@param c_name string
---@param special? table<string, table> the codecs of fields that are not plain numbers
function codecs.record(c_name, special)
    local fields, names = declared_fields(c_name, special or {})
    local record = { names = names, new = ffi.typeof(c_name), size = ffi.sizeof(c_name) }
    record.array = ffi.typeof(c_name .. "[?]")

    function record.read(struct)
        local values = {}
        for _, name in ipairs(names) do
            values[name] = read_field(fields[name], struct)
        end
        return values
    end

    function record.fill(struct, values)
        for key, value in pairs(values) do
            write_field(fields[key] or arguments.raise_unknown(key, names), struct, value)
        end
    end

    return record
end

codecs.direction = codecs.enum("GG_", "up right down left")
codecs.state = codecs.enum("GG_STATE_", "playing resolving won lost over")

return codecs
