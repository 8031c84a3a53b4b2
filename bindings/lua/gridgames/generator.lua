--- The caller's generator.
---
--- An error may not unwind through C, and an action that had gone on without its numbers could not
--- be taken back. So an action is rehearsed on a twin of the game while the numbers are recorded,
--- and only then is it played on the game, from that tape.
local ffi = require "ffi"
local jit = require "jit"
local arguments = require "gridgames.arguments"
local errors = require "gridgames.errors"

local generator = {}

--- The tape of the innermost call into C. With a `source` it records; without, it plays.
local current

--- Lua's and LÖVE's own generators answer from 1 to `bound`.
local function counts_from_one(source)
    local love_math = package.loaded["love.math"]
    return source == math.random or love_math and source == love_math.random
end

local function record(tape, bound)
    local number = tape.source(bound)
    if counts_from_one(tape.source) then
        number = number - 1
    elseif number == bound then
        local message = "the result of random_below must be an integer from 0 to %d, not %d; "
            .. "if your generator counts from 1, subtract 1"
        errors.raise(message, bound - 1, bound)
    end
    tape[#tape + 1] = arguments.integer(number, "the result of random_below", 0, bound - 1)
end
-- Compiled code would hold on to the caller's generator, and through it to its game.
jit.off(record)

local function draw(_, bound)
    local tape = current
    if tape.source and not tape.failed then
        local recorded, failure = pcall(record, tape, bound)
        tape.failed, tape.failure = not recorded, failure
    end
    tape.played = tape.played + 1
    return tape[tape.played] or 0
end

--- LuaJIT has few callbacks and never collects them, so this one serves every game.
generator.callback = ffi.cast("uint32_t (*)(void *, uint32_t)", draw)

--- Compiled code may not be called back, and LuaJIT notices only the callbacks that fire often.
local function run(tape, call, ...)
    local outer = current
    current, tape.played = tape, 0
    local status = call(...)
    current = outer
    return status
end
jit.off(run)

--- Calls a C function with `source` as the generator, and returns its status and the tape.
function generator.record(source, call, ...)
    local tape = { source = source }
    local status = run(tape, call, ...)
    tape.source = nil
    return status, tape
end

--- Raises again what the generator raised, if anything.
function generator.check(tape)
    if tape.failed then
        error(tape.failure, 0)
    end
end

--- Calls a C function with the tape as the generator, and returns its status.
generator.replay = run

return generator
