-- love bindings/lua/tests/love FOLDER: plays the example beside a twin game, compares the pixels
-- with the twin's board, and leaves screenshots in FOLDER.
dofile(love.filesystem.getSource() .. "/../../love2048/main.lua")

local gg = require "gridgames"
local painter = require "painter"

local SEED = 7
local twin = gg.Game2048 { seed = SEED }
local solver = gg.Solver2048(twin)
local folder

local function photograph(name)
    local canvas = love.graphics.newCanvas(nil, nil, { msaa = 4 })
    love.graphics.origin()
    canvas:renderTo(love.draw)
    local picture = canvas:newImageData()
    if name then
        local file = assert(io.open(("%s/%s.png"):format(folder, name), "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
    end
    return picture
end

local function shows_value(value, red, green, blue)
    if value == 0 then
        return math.max(red, green, blue) < 0.35
    end
    local tile = painter.tile_color(value)
    return math.abs(red - tile[1]) + math.abs(green - tile[2]) + math.abs(blue - tile[3]) < 0.02
end

local function shows_twin(picture)
    for y, row in ipairs(twin:values()) do
        for x, value in ipairs(row) do
            local left, top, side = painter.locate({ width = 4, height = 4 }, x, y)
            if not shows_value(value, picture:getPixel(left, top - side * 0.4)) then
                return false
            end
        end
    end
    return true
end

local function come_to_rest(after, name)
    for _ = 1, 30 do
        love.update(1 / 60)
    end
    assert(shows_twin(photograph(name)), "the screen differs from the board after " .. after)
end

local function play_hints(count)
    for _ = 1, count do
        love.keypressed "h"
        twin:move(solver:hint(twin, 3))
    end
end

local function check_animation()
    local direction = twin:legal_moves()[1]
    local before = photograph():getString()
    love.keypressed(direction)
    twin:move(direction)
    love.update(0.03)
    local moving = photograph "moving"
    assert(moving:getString() ~= before and not shows_twin(moving), "the move is not animated")
    come_to_rest "a move"
end

local function check_history()
    for key, action in ("u:undo u:undo u:undo r:redo r:redo"):gmatch "(%a):(%a+)" do
        love.keypressed(key)
        assert(twin[action](twin))
        come_to_rest(action)
    end
end

local function check_swipe()
    love.mousepressed(300, 300)
    love.mousereleased(310, 420)
    assert(twin:move "down")
    come_to_rest "a swipe"
end

local function check_ending()
    while twin:state() == "playing" do
        love.keypressed(twin:legal_moves()[1])
        twin:move(twin:legal_moves()[1])
    end
    love.update(1)
    assert(not shows_twin(photograph "ended"), "the end is not announced")
    love.keypressed "u"
    twin:undo()
    come_to_rest "undoing the end"
end

local load_example = love.load

function love.load(arguments)
    folder = arguments[1]
    load_example { tostring(SEED) }
    come_to_rest "the deal"
    check_swipe()
    play_hints(452)
    come_to_rest("quick hints", "playing")
    check_animation()
    check_history()
    check_ending()
    love.event.quit()
end
