--- C structs as tables, with the fields that the headers give them.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local declarations = require "gridgames.declarations"

local records = {}

--- Lists the fields of a struct that hold something, each with its `name`, `c_type` and `length`.
local function declared_fields(c_name)
    local fields = {}
    local body = declarations:match("typedef struct " .. c_name .. " (%b{})")
    for c_type, name, length in body:gmatch "([%w_]+) ([%w_]+)%[?(%d*)%]?;" do
        if name ~= "size" and not name:find "^reserved" then
            fields[#fields + 1] = { name = name, c_type = c_type, length = tonumber(length) }
        end
    end
    return fields
end

local function usual_codec(field)
    local number = assert(codecs.numbers[field.c_type], field.name)
    return field.length and codecs.array(number, field.length) or number
end

--- A codec that has `fill(struct, table, game)`, which changes the fields that the table has.
---@param c_name string
---@param special? table<string, table> the codecs of fields that are not plain numbers
function records.of(c_name, special)
    local names, codec_of = {}, {}
    for n, field in ipairs(declared_fields(c_name)) do
        names[n] = field.name
        codec_of[field.name] = special and special[field.name] or usual_codec(field)
    end
    local record = { names = names, new = ffi.typeof(c_name), size = ffi.sizeof(c_name) }
    record.array, record.pointer = ffi.typeof(c_name .. "[?]"), ffi.typeof(c_name .. " *")

    function record.read(struct, game)
        local values = {}
        for _, name in ipairs(names) do
            values[name] = codec_of[name].read(struct[name], game)
        end
        return values
    end

    function record.fill(struct, values, game)
        for name, value in pairs(values) do
            local codec = codec_of[name] or arguments.raise_unknown(name, names)
            if codec.fill then
                codec.fill(struct[name], value, name)
            else
                struct[name] = codec.write(value, name, game)
            end
        end
    end

    return record
end

return records
