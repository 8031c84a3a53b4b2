--- Events as tables.
local codecs = require "gridgames.codecs"

local events = {}

local types = codecs.enum(
    "GG_EVENT_",
    "reset layer spawn move merge change remove match blast shuffle reveal mark score goal state "
        .. "counter collect jump seek trigger finale"
)
local layers = codecs.enum("GG_LAYER_", "wall hole crate jelly lock tag")

local id = codecs.id.read

local function read_on_board(event, name, kinds)
    local kind = name == "layer" and layers or kinds[name]
    return {
        type = name,
        beat = event.beat,
        kind = kind and kind.read(event.kind),
        tile = id(event.tile),
        other = id(event.other),
        x = event.x + 1,
        y = event.y + 1,
        from_x = event.from_x + 1,
        from_y = event.from_y + 1,
        value = tonumber(event.value),
        group = id(event.group),
    }
end

---@param kinds table<string, table> the game's codecs of `kind`, by the event's type
---@return gridgames.Event
function events.read(event, kinds)
    local name, beat = types.read(event.type), event.beat
    if name == "reset" then
        return { type = name, beat = beat, width = event.x, height = event.y }
    elseif name == "goal" then
        return { type = name, beat = beat, goal = event.other + 1, value = tonumber(event.value) }
    elseif name == "state" then
        return { type = name, beat = beat, state = codecs.state.read(tonumber(event.value)) }
    elseif name == "shuffle" then
        return { type = name, beat = beat }
    end
    return read_on_board(event, name, kinds)
end

return events
