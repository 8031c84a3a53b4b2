-- 2048 in LÖVE. The game decides, the scene animates its events, and the painter draws the scene.
local gg = require "gridgames"
local painter = require "painter"
local Scene = require "scene"

local DIRECTIONS = {
    up = "up", right = "right", down = "down", left = "left",
    w = "up", d = "right", s = "down", a = "left",
}
local SHORTEST_SWIPE = 30

local game, solver, scene, pressed_at

local function play_hint()
    local direction = solver:hint(game, 3)
    return direction and game:move(direction)
end

--- Returns whether the game changed.
local function obey(key)
    if DIRECTIONS[key] then
        return game:move(DIRECTIONS[key])
    elseif key == "u" then
        return game:undo()
    elseif key == "r" then
        return game:redo()
    elseif key == "h" then
        return play_hint()
    elseif key == "n" then
        game:restart()
        return true
    end
    return false
end

function love.load(arguments)
    game = gg.Game2048 { seed = tonumber(arguments[1]) }
    solver = gg.Solver2048(game)
    scene = Scene.new()
    scene:play(game:events())
    love.keyboard.setKeyRepeat(true)
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    elseif obey(key) then
        scene:play(game:events())
    end
end

function love.mousepressed(x, y)
    pressed_at = { x = x, y = y }
end

function love.mousereleased(x, y)
    local start = pressed_at or { x = x, y = y }
    local across, down = x - start.x, y - start.y
    if math.abs(across) > math.max(math.abs(down), SHORTEST_SWIPE) then
        love.keypressed(across > 0 and "right" or "left")
    elseif math.abs(down) > SHORTEST_SWIPE then
        love.keypressed(down > 0 and "down" or "up")
    end
end

function love.update(seconds)
    scene:update(seconds)
end

function love.draw()
    painter.draw(scene)
end
