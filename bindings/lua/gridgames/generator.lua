--- The caller's generator.
---
--- An error may not unwind through C, and an action that had gone on without its numbers could not
--- be taken back. So an action is rehearsed on a twin of the game while the numbers are recorded,
--- and only then is it played on the game, from that tape.
local ffi = require "ffi"
local jit = require "jit"
local arguments = require "gridgames.arguments"

local generator = {}

--- The tape of the innermost call into C. With a `source` it records; without, it plays.
local current

local function record(tape, bound)
    local number = tape.source(bound)
    tape[#tape + 1] = arguments.integer(number, "the result of random_below", 0, bound - 1)
end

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
