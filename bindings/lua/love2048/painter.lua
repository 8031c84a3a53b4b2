-- Draws a scene on a page of fixed size, scaled to fit the window.
local painter = {}

local graphics = love.graphics

local PAGE_WIDTH, PAGE_HEIGHT = 480, 620
local BOARD_LEFT, BOARD_TOP, BOARD_SIDE, GAP = 20, 120, 440, 12

local function color(hex)
    return { math.floor(hex / 65536) / 255, math.floor(hex / 256) % 256 / 255, hex % 256 / 255 }
end

local PAGE, BOARD, SOCKET = color(0x171b26), color(0x232a3b), color(0x2e374d)
local LIGHT, MUTED, DARK = color(0xf4f1ea), color(0x8d97b0), color(0x171b26)
local TILES = {
    0xdfe7f2, 0xb4d0ee, 0x7cc4e8, 0x55cfc4, 0x72d58c, 0xb8dd5e,
    0xf3d94e, 0xf8b246, 0xf78b4e, 0xf26d6d, 0xee74b4, 0xc08cf0,
}

local fonts, scale = {}, 1

--- Fonts are made for the pixels that they will cover, so text is sharp at any scale.
local function write(text, size, ink, x, middle, width, align)
    fonts[size] = fonts[size] or graphics.newFont(size, "normal", scale * graphics.getDPIScale())
    graphics.setColor(ink)
    graphics.printf(text, fonts[size], x, middle - fonts[size]:getHeight() / 2, width, align)
end

local function panel(fill, x, y, width, height)
    graphics.setColor(fill)
    graphics.rectangle("fill", x, y, width, height, 10)
end

function painter.tile_color(value)
    local _, exponent = math.frexp(value)
    return color(TILES[math.min(exponent - 1, #TILES)])
end

--- The centre of a cell on the page, and its side.
function painter.locate(scene, x, y)
    local pitch = (BOARD_SIDE - GAP) / math.max(scene.width, scene.height)
    return BOARD_LEFT + GAP / 2 + (x - 0.5) * pitch, BOARD_TOP + GAP / 2 + (y - 0.5) * pitch,
        pitch - GAP
end

local function draw_sprite(scene, sprite)
    local eased = 1 - (1 - sprite.age) ^ 2
    local function between(from, to)
        return from + (to - from) * eased
    end
    local x, y, side =
        painter.locate(scene, between(sprite.from_x, sprite.x), between(sprite.from_y, sprite.y))
    local label = ("%d"):format(sprite.value)
    local text_size = math.floor(side * math.min(0.44, 1.2 / #label))
    graphics.push()
    graphics.translate(x, y)
    graphics.scale(between(sprite.from_size, 1))
    panel(painter.tile_color(sprite.value), -side / 2, -side / 2, side, side)
    write(label, text_size, DARK, -side, 0, 2 * side, "center")
    graphics.pop()
end

local function draw_board(scene)
    panel(BOARD, BOARD_LEFT, BOARD_TOP, BOARD_SIDE, BOARD_SIDE)
    for row = 1, scene.height do
        for column = 1, scene.width do
            local x, y, side = painter.locate(scene, column, row)
            panel(SOCKET, x - side / 2, y - side / 2, side, side)
        end
    end
    for _, sprite in pairs(scene.sprites) do
        draw_sprite(scene, sprite)
    end
end

local function draw_captions(scene)
    local aim = scene.goal_met and "You made it. Keep going!" or "Use the arrow keys, or swipe"
    write("2048", 52, LIGHT, BOARD_LEFT, 50, 280, "left")
    write(aim, 15, MUTED, BOARD_LEFT + 2, 92, 280, "left")
    panel(BOARD, 320, 28, 140, 72)
    write("SCORE", 13, MUTED, 320, 47, 140, "center")
    write(("%d"):format(scene.score), 28, LIGHT, 320, 75, 140, "center")
    write("U  undo      R  redo      H  hint      N  new game", 15, MUTED, 0, 590, 480, "center")
end

local function draw_ending(scene)
    local middle = BOARD_TOP + BOARD_SIDE / 2
    local verdict = scene.state == "won" and "You won" or "No moves left"
    panel({ PAGE[1], PAGE[2], PAGE[3], 0.5 }, BOARD_LEFT, BOARD_TOP, BOARD_SIDE, BOARD_SIDE)
    panel(PAGE, 60, middle - 64, PAGE_WIDTH - 120, 128)
    write(verdict, 44, LIGHT, 0, middle - 16, PAGE_WIDTH, "center")
    write("Undo, or start a new game", 18, LIGHT, 0, middle + 32, PAGE_WIDTH, "center")
end

local function fit_window()
    local width, height = graphics.getDimensions()
    local fitting = math.min(width / PAGE_WIDTH, height / PAGE_HEIGHT)
    if fitting ~= scale then
        fonts, scale = {}, fitting
    end
    graphics.translate((width - PAGE_WIDTH * scale) / 2, (height - PAGE_HEIGHT * scale) / 2)
    graphics.scale(scale)
end

function painter.draw(scene)
    graphics.clear(PAGE)
    fit_window()
    draw_captions(scene)
    draw_board(scene)
    if scene.state ~= "playing" then
        draw_ending(scene)
    end
end

return painter
