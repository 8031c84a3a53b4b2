-- A game as people ship it: a .love file with the binding in lib/, and LÖVE's own generator.
local gg = require "lib.gridgames"

local function play_with(random_below)
    love.math.setRandomSeed(1)
    local game = gg.Game2048 { random_below = random_below }
    while game:state() == "playing" do
        game:move(game:legal_moves()[1])
    end
    return game:hash()
end

local function wrapped(bound)
    return love.math.random(bound) - 1
end

assert(play_with(love.math.random) == play_with(wrapped))
love.event.quit()
