--- Raising errors, which are strings that point at the caller's line.
local ffi = require "ffi"
local C = require("gridgames.library").C

local errors = {}

local folder = debug.getinfo(1, "S").source:match "^(.*)errors%.lua$"

local function first_level_outside()
    local level = 3
    local frame = folder and debug.getinfo(level, "S")
    while frame and frame.source:sub(1, #folder) == folder do
        level = level + 1
        frame = debug.getinfo(level, "S")
    end
    return level - 1
end

function errors.raise(format, ...)
    error("gridgames: " .. format:format(...), first_level_outside())
end

--- Raises "`name` must be `allowed`, not `value`".
function errors.expected(name, allowed, value)
    local shown = type(value) == "string" and ("%q"):format(value:sub(1, 40)) or tostring(value)
    errors.raise("%s must be %s, not %s", name, allowed, shown)
end

--- Returns true for GG_OK and false for GG_REJECTED, and raises for the rest.
---@param status integer
---@param cause? string what a bad argument or a reached limit means for this call
---@return boolean
function errors.check(status, cause)
    if status >= 0 then
        return status == C.GG_OK
    end
    local text = ffi.string(C.gg_status_text(status))
    if cause and status ~= C.GG_ERR_MEMORY then
        text = text .. ": " .. cause
    end
    return errors.raise("%s", text)
end

--- A message of the library's, with the cells that it names counted from 1.
---@return string
function errors.about_cells(message)
    local function from_one(x, y)
        return ("(%d, %d)"):format(x + 1, y + 1)
    end
    return (ffi.string(message):gsub("%((%d+), (%d+)%)", from_one))
end

--- Raises what the library has written into a gg_error, if that is an error.
function errors.check_report(report)
    if report.status >= 0 then
        return
    end
    local place = ""
    if report.line > 0 then
        place = ("line %d, column %d: "):format(report.line, report.column)
    end
    errors.raise("%s%s", place, ffi.string(report.message))
end

return errors
