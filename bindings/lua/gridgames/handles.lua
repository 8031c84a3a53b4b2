--- Objects that own a C handle, which the collector or `close` frees.
local ffi = require "ffi"
local errors = require "gridgames.errors"
local C = require("gridgames.library").C

local handles = {}

--- An object's state lies under this key, where no field that the caller adds can disturb it.
local STATE = {}

--- The pointers that the collector has freed. As the program ends it frees them all, even those
--- that a finalizer of the caller's has yet to use.
local collected_pointers = setmetatable({}, { __mode = "k" })

local function is_open(state)
    return state.pointer and not collected_pointers[state.pointer]
end

--- The C functions that start with a prefix, by the rest of their names.
local function functions(prefix)
    return setmetatable({}, {
        __index = function(found, name)
            found[name] = C[prefix .. "_" .. name]
            return found[name]
        end,
    })
end

function handles.is_object(value)
    return type(value) == "table" and rawget(value, STATE) ~= nil
end

--- The state of an object of that class or family, even a closed one.
function handles.state(object, class, name)
    local state = handles.is_object(object) and rawget(object, STATE)
    if not state or state.class ~= class and state.class.family ~= class then
        errors.expected(name or "self (call methods with a colon)", "a " .. class.name, object)
    end
    return state
end

--- The state of an open object of that class.
function handles.open(object, class, name)
    local state = handles.state(object, class, name)
    if not is_open(state) then
        errors.raise("this %s is closed", state.class.name)
    end
    return state
end

--- The state of an open game of that class, whose board has that size.
function handles.open_beside(game, class, size)
    local state = handles.open(game, class, "game")
    if state.width ~= size.width or state.height ~= size.height then
        local message = "the game's board must be %dx%d, not %dx%d"
        errors.raise(message, size.width, size.height, state.width, state.height)
    end
    return state
end

--- Hands a pointer to the collector. The closure keeps the library loaded for as long.
local function collected(class, pointer)
    local destroy = class.c_name .. "_destroy"
    return ffi.gc(pointer, function(unreachable)
        collected_pointers[unreachable] = true
        C[destroy](unreachable)
    end)
end

function handles.free(class, pointer)
    if not collected_pointers[pointer] then
        class.c.destroy(ffi.gc(pointer, nil))
    end
end

--- Returns the pointer that `make(out, report)` stores through `out`, or raises its report. It is
--- a `void *`, so that the one value that owns a game serves its typed and its generic functions.
function handles.make(class, make)
    local out, report = class.out(), ffi.new "gg_error"
    local status = make(out, report)
    errors.check_report(report)
    errors.check(status)
    return collected(class, ffi.cast("void *", out[0]))
end

--- Wraps a state that has a `pointer`. The collector cannot see the library's memory, so it is
--- urged on by an estimate of it.
function handles.wrap(class, state, bytes)
    state.class = class
    if bytes >= 16384 and collectgarbage "isrunning" then
        collectgarbage("step", bytes / 1024)
    end
    return setmetatable({ [STATE] = state }, class)
end

--- Frees a state's handle, if it still has it.
function handles.release(state)
    if state.pointer then
        handles.free(state.class, state.pointer)
        state.pointer = nil
    end
end

function handles.close(object, class)
    handles.release(handles.state(object, class))
end

local function describe(object)
    local state = rawget(object, STATE)
    if not state or not is_open(state) then
        return "closed " .. getmetatable(object).name
    end
    return ("%s %dx%d"):format(state.class.name, state.width, state.height)
end

--- A class for handles of that C type, with the methods of `family`. Calling it calls its `new`.
---@return any
function handles.class(name, c_name, family)
    local class = { name = name, c_name = c_name, family = family, __tostring = describe }
    class.c = functions(c_name)
    class.out = ffi.typeof(c_name .. " *[1]")
    class.__index = class
    return setmetatable(class, {
        __index = family,
        __call = function(_, ...)
            return class.new(...)
        end,
    })
end

return handles
