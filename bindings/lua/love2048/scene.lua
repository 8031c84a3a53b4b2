-- What is on the screen. It never asks the game: events alone keep it right, through undo too.
local Scene = {}
Scene.__index = Scene

local BEAT_SECONDS = 0.09

-- What each type of event does at the start of its beat. A sprite glides from `from_x`, `from_y`
-- to `x`, `y` and from `from_size` to its full size, as its `age` goes from 0 to 1.
local show = {}

function show.reset(scene, event)
    scene.width, scene.height = event.width, event.height
    scene.sprites, scene.score, scene.state, scene.goal_met = {}, 0, "playing", false
end

local function start(scene, event, from_size)
    local sprite = scene.sprites[event.tile]
    sprite.x, sprite.y = event.x, event.y
    sprite.from_x, sprite.from_y = event.from_x, event.from_y
    sprite.age, sprite.from_size = math.min(scene.beats - event.beat, 1), from_size
end

function show.spawn(scene, event)
    local stays = event.x == event.from_x and event.y == event.from_y
    scene.sprites[event.tile] = { value = event.value }
    start(scene, event, stays and 0 or 1)
end

function show.move(scene, event)
    start(scene, event, 1)
end

function show.change(scene, event)
    scene.sprites[event.tile].value = event.value
end

function show.merge(scene, event)
    scene.sprites[event.other] = nil
    show.change(scene, event)
    start(scene, event, 1.2)
end

function show.remove(scene, event)
    scene.sprites[event.tile] = nil
end

function show.score(scene, event)
    scene.score = scene.score + event.value
end

function show.goal(scene, event)
    scene.goal_met = event.value == 0
end

function show.state(scene, event)
    scene.state = event.state
end

function Scene.new()
    return setmetatable({ events = {}, next_event = 1, beats = 0, sprites = {} }, Scene)
end

function Scene:advance(beats)
    self.beats = self.beats + beats
    for _, sprite in pairs(self.sprites) do
        sprite.age = math.min(sprite.age + beats, 1)
    end
    local event = self.events[self.next_event]
    while event and event.beat <= self.beats do
        if show[event.type] then
            show[event.type](self, event)
        end
        self.next_event = self.next_event + 1
        event = self.events[self.next_event]
    end
end

--- A quick player is never kept waiting: what is left of the last list happens at once.
function Scene:play(events)
    self:advance(math.huge)
    self.events, self.next_event, self.beats = events, 1, 0
    self:advance(0)
end

function Scene:update(seconds)
    self:advance(seconds / BEAT_SECONDS)
end

return Scene
