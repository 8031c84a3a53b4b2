--- Events as tables.
local ffi = require "ffi"
local codecs = require "gridgames.codecs"
local lists = require "gridgames.lists"
local pieces = require "gridgames.match3_pieces"
local C = require("gridgames.library").C

local events = {}

local types = codecs.enum(
    "GG_EVENT_",
    "reset layer spawn move merge change remove match blast shuffle reveal mark score goal state "
        .. "counter collect jump seek trigger finale"
)
local beat_kinds = codecs.enum(
    "GG_BEAT_",
    "none status change spawn reveal merge clear blast slide swap swap_back fall belt shuffle "
        .. "finale reset"
)
local layers = codecs.enum("GG_LAYER_", "wall hole crate jelly lock tag")
local counters = codecs.enum("GG_COUNTER_", "moves_left time_left_ms stars lives_left")

local id = codecs.id.read
local size_out = ffi.typeof "size_t[1]"

local function read_on_board(event, name, game)
    local kind = name == "layer" and layers or game.class.event_kinds[name]
    local shown = {
        type = name,
        beat = event.beat,
        kind = kind and kind.read(event.kind),
        tile = id(event.tile),
        x = event.x + 1,
        y = event.y + 1,
        from_x = event.from_x + 1,
        from_y = event.from_y + 1,
        value = tonumber(event.value),
        group = id(event.group),
        piece = pieces.name.read(event.piece, game),
    }
    if name == "collect" then
        shown.goal = event.other + 1
    elseif event.piece ~= 0 then
        shown.count = id(event.other)
    else
        shown.other = id(event.other)
    end
    return shown
end

--- The types that happen in no cell. Each adds the fields that it has.
local off_board = { shuffle = function() end, finale = function() end }

function off_board.reset(shown, event)
    shown.width, shown.height = event.x, event.y
end

function off_board.state(shown, event)
    shown.state = codecs.state.read(tonumber(event.value))
end

function off_board.counter(shown, event)
    shown.kind, shown.value = counters.read(event.kind), tonumber(event.value)
end

--- Only match-3 says what a goal is. Its `x` is a special to fire, or else a colour.
function off_board.goal(shown, event, game)
    shown.goal, shown.value = event.other + 1, tonumber(event.value)
    local kinds = game.class.event_kinds
    if kinds.goal then
        shown.kind, shown.piece = kinds.goal.read(event.kind), pieces.name.read(event.piece, game)
        shown.color = shown.kind == "color" and event.x or 0
        if shown.kind == "fired" then
            shown.special, shown.partner = kinds.special.read(event.x), kinds.special.read(event.y)
        end
    end
end

local function read_event(event, game)
    local name = types.read(event.type)
    if not off_board[name] then
        return read_on_board(event, name, game)
    end
    local shown = { type = name, beat = event.beat }
    off_board[name](shown, event, game)
    return shown
end

--- The game owns the list, so its state must be used for as long as the list is.
local function borrow(game)
    local count = size_out()
    return C.gg_game_events(game.pointer, count), tonumber(count[0])
end

---@param game table the state of a game
---@return gridgames.Event[]
function events.list(game)
    local first, count = borrow(game)
    return lists.read(first, 0, count, read_event, game)
end

---@param game table the state of a game
---@return gridgames.Beat[]
function events.beats(game)
    local first, count = borrow(game)
    local beats, start, length = {}, 0, size_out()
    while start < count do
        local kind = beat_kinds.read(C.gg_beat_kind(first + start, count - start, length))
        local played = lists.read(first, start, tonumber(length[0]), read_event, game)
        beats[#beats + 1] = { kind = kind, events = played }
        start = start + #played
    end
    return beats
end

return events
