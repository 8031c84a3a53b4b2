--- Between C's arrays and lists.
local ffi = require "ffi"
local errors = require "gridgames.errors"

local lists = {}

--- The list of `count` items from the index `first`. Without `read` they are taken as they are.
---@param read? fun(item: any, game: table?): any
function lists.read(items, first, count, read, game)
    local list = {}
    for n = 1, count do
        local item = items[first + n - 1]
        list[n] = read and read(item, game) or item
    end
    return list
end

--- Returns a new C array of that type, with the first `count` entries of the list.
---@param write fun(value: any, name: string?): any
function lists.write(array, list, count, write, name)
    local items = array(count)
    for n = 1, count do
        items[n - 1] = write(list[n], name)
    end
    return items
end

--- The list that `call(items, capacity, count)` gives of the `array` and `read` of a record.
function lists.fetch(record, game, call)
    local count = ffi.new "size_t[1]"
    errors.check(call(nil, 0, count))
    local items = record.array(count[0])
    errors.check(call(items, count[0], count))
    return lists.read(items, 0, tonumber(count[0]), record.read, game)
end

return lists
