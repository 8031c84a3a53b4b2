--- Conversions between C values and plain Lua ones.
---
--- A codec has `read(c_value, game)`, and `write(lua_value, name, game)`, which checks the value
--- and returns what C is to be given. That of an array has `fill(c_array, entries, name)` instead.
--- `game` is the state of the game that the value belongs to, for the names of its pieces.
local bit = require "bit"
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local errors = require "gridgames.errors"
local C = require("gridgames.library").C

local codecs = {}

local function to_number(value)
    return tonumber(value)
end

local function integers(low, high)
    return {
        read = to_number,
        write = function(value, name)
            return arguments.integer(value, name, low, high)
        end,
    }
end

--- By C type.
codecs.numbers = {
    uint8_t = integers(0, 255),
    int32_t = integers(-2 ^ 31, 2 ^ 31 - 1),
    uint32_t = integers(0, 2 ^ 32 - 1),
    int64_t = { read = to_number, write = arguments.int64 },
    uint64_t = { read = to_number },
    double = { read = to_number },
}

codecs.boolean = {
    read = function(value)
        return value ~= 0
    end,
    write = function(value, name)
        return arguments.typed(value, name, "boolean") and 1 or 0
    end,
}

--- The same codec, but 0 reads as nil.
function codecs.optional(codec)
    return {
        read = function(value, game)
            return value ~= 0 and codec.read(value, game) or nil
        end,
        write = codec.write,
    }
end

--- The id of a tile or group, which is nil for none. The library ignores those that it is given.
codecs.id = codecs.optional(codecs.numbers.uint32_t)

--- A column, row or goal, which counts from 0 in C and from 1 here. C's -1 is nil.
codecs.index = {
    read = function(value)
        return value >= 0 and value + 1 or nil
    end,
}

codecs.text = {
    read = function(characters)
        return ffi.string(characters)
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
        values = values,
        read = function(value)
            return names[value] or value
        end,
        write = function(value, name)
            return values[value] or errors.expected(name, allowed, value)
        end,
    }
end

--- Bits as a set of names, such as `{ heavy = true }`.
---@param masks table<string, integer>
function codecs.set(masks)
    return {
        read = function(bits)
            local set = {}
            for name, mask in pairs(masks) do
                set[name] = bit.band(bits, mask) ~= 0 or nil
            end
            return set
        end,
    }
end

--- An array as a table. Filling changes only the entries that are given, as in `{ [3] = 20 }`.
---@param length integer
---@param keys? { read: function, write: function } a codec of places from 1, which are the default
function codecs.array(codec, length, keys)
    return {
        read = function(items, game)
            local entries = {}
            for place = 1, length do
                entries[keys and keys.read(place) or place] = codec.read(items[place - 1], game)
            end
            return entries
        end,
        fill = function(items, entries, name)
            local places = keys or integers(1, length)
            for key, entry in pairs(arguments.typed(entries, name, "table")) do
                items[places.write(key, "an index of " .. name) - 1] = codec.write(entry, name)
            end
        end,
    }
end

--- As `array`, but one that is all zero reads as nil.
function codecs.optional_array(codec, length, keys)
    local array = codecs.array(codec, length, keys)
    return {
        read = function(items)
            for index = 0, length - 1 do
                if items[index] ~= 0 then
                    return array.read(items)
                end
            end
        end,
        fill = array.fill,
    }
end

codecs.bound = integers(1, 2 ^ 32 - 1)
codecs.direction = codecs.enum("GG_", "up right down left")
codecs.state = codecs.enum("GG_STATE_", "playing resolving won lost over")
codecs.ending = codecs.enum("GG_STATE_", "won lost over")

return codecs
