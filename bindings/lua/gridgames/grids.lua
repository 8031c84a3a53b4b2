--- Between C's row-major arrays and lists of rows. A `size` has a width and a height.
local ffi = require "ffi"
local arguments = require "gridgames.arguments"
local codecs = require "gridgames.codecs"
local errors = require "gridgames.errors"

local grids = {}

local bytes = ffi.typeof "uint8_t[?]"

--- Checks a cell's coordinates, and returns C's.
function grids.locate(size, x, y)
    return arguments.integer(x, "x", 1, size.width) - 1,
        arguments.integer(y, "y", 1, size.height) - 1
end

---@param read fun(item: any, size: table): any
function grids.read(size, items, read)
    local rows = {}
    for y = 1, size.height do
        local row = {}
        for x = 1, size.width do
            row[x] = read(items[(y - 1) * size.width + x - 1], size)
        end
        rows[y] = row
    end
    return rows
end

--- Rows of booleans, from the bytes that `call(bytes, count)` fills; nil if it refuses.
---@return boolean[][]?
function grids.fetch_marks(size, call, cause)
    local count = size.width * size.height
    local marks = bytes(count)
    local filled = errors.check(call(marks, count), cause)
    return filled and grids.read(size, marks, codecs.boolean.read) or nil
end

--- Returns a new C array of that type, and its length.
---@param write fun(items: any, index: integer, value: any)
function grids.write(size, rows, array, write)
    local count = size.width * size.height
    local items = array(count)
    arguments.list(rows, "the list of rows", size.height)
    for y = 1, size.height do
        local row = arguments.list(rows[y], "row " .. y, size.width)
        for x = 1, size.width do
            write(items, (y - 1) * size.width + x - 1, row[x])
        end
    end
    return items, count
end

local function write_mine(layout, index, is_mine)
    layout[index] = arguments.typed(is_mine, "a cell of a layout", "boolean")
end

--- Returns the bytes for rows of booleans, and their number.
function grids.write_layout(size, rows)
    return grids.write(size, rows, bytes, write_mine)
end

---@return gridgames.Place[]
function grids.places(size, indices, count)
    local places = {}
    for n = 1, count do
        local index = indices[n - 1]
        places[n] = { x = index % size.width + 1, y = math.floor(index / size.width) + 1 }
    end
    return places
end

return grids
