--- Checks of what callers pass in. The FFI would truncate a fraction and wrap a large number.
local ffi = require "ffi"
local errors = require "gridgames.errors"

local arguments = {}

local int64, uint64 = ffi.typeof "int64_t", ffi.typeof "uint64_t"

function arguments.integer(value, name, low, high)
    if type(value) ~= "number" or value % 1 ~= 0 or value < low or value > high then
        errors.expected(name, ("an integer from %.0f to %.0f"):format(low, high), value)
    end
    return value
end

function arguments.natural(value, name)
    return arguments.integer(value, name, 0, 2 ^ 31 - 1)
end

function arguments.uint32(value, name)
    return arguments.integer(value, name, 0, 2 ^ 32 - 1)
end

function arguments.int64(value, name)
    if ffi.istype(int64, value) or ffi.istype(uint64, value) and value <= 0x7fffffffffffffffULL then
        return value
    elseif type(value) ~= "number" or value % 1 ~= 0 or value < -2 ^ 63 or value >= 2 ^ 63 then
        errors.expected(name, "an integer that fits 64 bits", value)
    end
    return value
end

function arguments.uint64(value, name)
    if ffi.istype(uint64, value) or ffi.istype(int64, value) and value >= 0 then
        return value
    elseif type(value) ~= "number" or value % 1 ~= 0 or value < 0 or value >= 2 ^ 64 then
        errors.expected(name, "an integer from 0 to 2^64 - 1", value)
    end
    return value
end

---@param wanted type
function arguments.typed(value, name, wanted)
    if type(value) ~= wanted then
        errors.expected(name, "a " .. wanted, value)
    end
    return value
end

function arguments.list(value, name, length)
    if #arguments.typed(value, name, "table") ~= length then
        errors.raise("%s must have %d entries, not %d", name, length, #value)
    end
    return value
end

--- The length of a table that must be a list and nothing else, since `#` would stop at a gap.
function arguments.length(value, name)
    local count = 0
    for _ in pairs(arguments.typed(value, name, "table")) do
        count = count + 1
    end
    if count ~= #value then
        errors.raise("%s must be a list with no gaps and no other keys", name)
    end
    return count
end

--- Fresh seeds start from the time and a table's address, which differs between runs and threads.
--- Drawing them from math.random would disturb the caller's own use of it.
local fresh = {}
local next_seed = uint64(os.time()) * 0x9E3779B97F4A7C15ULL
    + uint64(tonumber(("%p"):format(fresh))) * 0xBF58476D1CE4E5B9ULL
    + uint64(os.clock() * 1e9)

--- The seed as given, or a fresh one for nil. That has 14 digits at most, which Lua prints in full.
function arguments.seed(value, name)
    if type(value) == "nil" then
        next_seed = next_seed + 1
        return tonumber(next_seed % 1e14)
    end
    return arguments.uint64(value, name or "seed")
end

--- Splits a table of options, which may be nil, into those with these names and the rest.
function arguments.split(options, names)
    local named, rest = {}, {}
    if type(options) ~= "nil" then
        for key, value in pairs(arguments.typed(options, "options", "table")) do
            rest[key] = value
        end
    end
    for _, name in ipairs(names) do
        named[name], rest[name] = rest[name], nil
    end
    return named, rest
end

function arguments.raise_unknown(key, names)
    errors.raise("%s is not known here; try %s", tostring(key), table.concat(names, ", "))
end

--- A table of options, which may be nil, that has no other names than these.
function arguments.options(options, names)
    local named, rest = arguments.split(options, names)
    local unknown = next(rest)
    if type(unknown) ~= "nil" then
        arguments.raise_unknown(unknown, names)
    end
    return named
end

return arguments
