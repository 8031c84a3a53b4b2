--- How the three game classes make their games and call the library.
---
--- Each class has `presets`, `rules_record`, `cell_record`, `action_types`, `event_kinds` and
--- `causes`. A cause explains the errors of one action: it is a string, or a function of the game's
--- state and the action's arguments.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local errors = require "gridgames.errors"
local generator = require "gridgames.generator"
local grids = require "gridgames.grids"
local handles = require "gridgames.handles"
local C = require("gridgames.library").C

local engine = {}

local HOST_OPTIONS = { "undo_limit", "headless", "random_below" }
local START_OPTIONS = { "seed", "undo_limit", "headless", "random_below" }

local BYTES_A_CELL = 8
local DEFAULT_UNDO_LIMIT = 1000

local function new_host(options)
    local host = ffi.new "gg_host"
    host.size = ffi.sizeof(host)
    if type(options.undo_limit) ~= "nil" then
        host.undo_limit = arguments.uint32(options.undo_limit, "undo_limit")
    elseif not options.headless then
        host.undo_limit = DEFAULT_UNDO_LIMIT
    end
    if options.headless then
        arguments.typed(options.headless, "headless", "boolean")
        host.flags = C.GG_HOST_HEADLESS
    end
    if options.random_below then
        arguments.typed(options.random_below, "random_below", "function")
        host.random_below = generator.callback
    end
    return host
end

--- A copy of a table of options, which may be nil, that has only those of a host.
function engine.host_options(options)
    return arguments.options(options, HOST_OPTIONS)
end

--- The C rules for a table of a `preset` and rules. `others` names the call's other options.
function engine.new_rules(class, options, others)
    local record = class.rules_record
    local names = { "preset", unpack(record.names) }
    for _, name in ipairs(others) do
        names[#names + 1] = name
    end
    local named, rest = arguments.split(arguments.options(options, names), others)
    local preset = type(rest.preset) ~= "nil" and class.presets.write(rest.preset, "preset") or 0
    local rules = record.new()
    errors.check(class.c.rules_init(rules, record.size, preset))
    rest.preset = nil
    record.fill(rules, rest)
    return rules, named
end

--- Returns the struct that `call(pointer, struct, size)` fills, or nil if it is refused.
function engine.fetch(record, call, pointer)
    local struct = record.new()
    return errors.check(call(pointer, struct, record.size)) and struct or nil
end

--- The table for the struct that the game's C function of that name fills; nil if it refuses.
---@return any
function engine.report(game, class, name, record)
    local state = handles.open(game, class)
    local struct = engine.fetch(record, state.class.c[name], state.pointer)
    return struct and record.read(struct, state)
end

function engine.fetch_rules(state)
    return engine.fetch(state.class.rules_record, state.class.c.get_rules, state.pointer)
end

function engine.fetch_board(state)
    local count = state.width * state.height
    local cells = state.class.cell_record.array(count)
    errors.check(state.class.c.get_board(state.pointer, cells, count))
    return cells
end

--- Returns the string that `call(pointer, buffer, capacity, length)` writes, or nil if it refuses.
function engine.fetch_bytes(call, pointer, cause)
    local length = ffi.new "size_t[1]"
    if not errors.check(call(pointer, nil, 0, length), cause) then
        return nil
    end
    local buffer = ffi.new("char[?]", length[0])
    errors.check(call(pointer, buffer, length[0], length))
    return ffi.string(buffer, length[0])
end

--- Returns the pointer from a C function that takes these arguments, then a host, `out` and a
--- report.
function engine.make(class, options, call, ...)
    local host, given, count, tape = new_host(options), { ... }, select("#", ...), nil
    local pointer = handles.make(class, function(out, report)
        local status
        given[count + 1], given[count + 2], given[count + 3] = host, out, report
        status, tape = generator.record(options.random_below, call, unpack(given))
        return status
    end)
    generator.check(tape)
    return pointer
end

--- Roughly the memory of a game of that size.
function engine.bytes_of(size)
    return size.width * size.height * BYTES_A_CELL
end

--- The game of that class for a pointer that was made with these options.
function engine.wrap(class, pointer, options)
    local width, height = C.gg_game_width(pointer), C.gg_game_height(pointer)
    local state = { pointer = pointer, width = width, height = height, host = options }
    return handles.wrap(class, state, engine.bytes_of(state))
end

--- Makes a game as `make` does its pointer.
function engine.start(class, options, call, ...)
    return engine.wrap(class, engine.make(class, options, call, ...), options)
end

--- Notes the seed that a game has just started from, unless the caller's generator overrides it.
function engine.note_seed(game, class, seed)
    local state = handles.open(game, class)
    state.seed = not state.host.random_below and seed or nil
    return game
end

function engine.create(class, options)
    local rules, named = engine.new_rules(class, options, START_OPTIONS)
    local seed = arguments.seed(named.seed)
    return engine.note_seed(engine.start(class, named, class.c.create, rules, seed), class, seed)
end

--- For the functions that read a binary file: `load` and its like.
function engine.read_data(class, call, data, options)
    arguments.typed(data, "data", "string")
    return engine.start(class, engine.host_options(options), call, data, #data)
end

function engine.read_text(class, text, options)
    arguments.typed(text, "text", "string")
    local named = arguments.options(options, START_OPTIONS)
    local seed = arguments.seed(named.seed)
    local game = engine.start(class, named, class.c.from_text, text, #text, seed)
    return engine.note_seed(game, class, seed)
end

--- Clones the game that has this `class` and `pointer`.
function engine.clone_of(source, options)
    return engine.start(source.class, options, function(host, out)
        return source.class.c.clone(source.pointer, host, out)
    end)
end

--- Options that are not given stay the source's.
function engine.clone(game, class, options)
    local named = engine.host_options(options)
    local state = handles.open(game, class)
    for _, name in ipairs(HOST_OPTIONS) do
        if type(named[name]) == "nil" then
            named[name] = state.host[name]
        end
    end
    local clone = engine.clone_of(state, named)
    return engine.note_seed(clone, class, state.seed)
end

function engine.refuse_reentry(state)
    if state.drawing then
        errors.raise "random_below may not change or close the game that it is drawing for"
    end
end

--- The state of a game that is open and may be changed.
function engine.open_to_change(game, class)
    local state = handles.open(game, class)
    engine.refuse_reentry(state)
    return state
end

local function make_twin(state)
    local host = new_host { headless = true, random_below = state.host.random_below }
    return handles.make(state.class, function(out)
        return state.class.c.clone(state.pointer, host, out)
    end)
end

local function rehearse(state, call, ...)
    state.twin = state.twin or make_twin(state)
    errors.check(state.class.c.copy(state.twin, state.pointer))
    state.drawing = true
    local status, tape = generator.record(state.host.random_below, call, state.twin, ...)
    state.drawing = false
    generator.check(tape)
    if status == C.GG_ERR_MEMORY then
        errors.check(status)
    end
    return tape
end

--- Plays the class's C action of that name.
---@return boolean accepted
function engine.act(game, class, name, ...)
    local state = engine.open_to_change(game, class)
    local call = class.c[name]
    local status
    if state.host.random_below then
        local tape = rehearse(state, call, ...)
        status = generator.replay(tape, call, state.pointer, ...)
    else
        status = call(state.pointer, ...)
    end
    local cause = status < 0 and class.causes[name]
    if type(cause) == "function" then
        cause = cause(state, ...)
    end
    return errors.check(status, cause)
end

--- Plays an action whose first arguments are a cell.
---@return boolean accepted
function engine.act_at(game, class, name, x, y, ...)
    x, y = grids.locate(handles.open(game, class), x, y)
    return engine.act(game, class, name, x, y, ...)
end

return engine
