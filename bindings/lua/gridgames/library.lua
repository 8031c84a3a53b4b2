--- Finds and loads the C library.
local found_ffi, ffi = pcall(require, "ffi")
if not found_ffi then
    error("gridgames: this binding needs LuaJIT, which LÖVE has too; this is " .. _VERSION, 0)
end

-- Declarations outlive the module, and may not be repeated when it is reloaded.
if not pcall(ffi.typeof, "gg_event") then
    ffi.cdef(require "gridgames.declarations")
end

local file_names = { Windows = "gridgames.dll", OSX = "libgridgames.1.dylib" }
local file_name = file_names[ffi.os] or "libgridgames.so.1"

--- The copy that the rock installs, one shipped beside a LÖVE game, and then the system's.
local function places()
    local chosen = os.getenv "GRIDGAMES_LIBRARY"
    if chosen and chosen ~= "" then
        return { chosen }
    end
    local paths = { (package.searchpath("gridgames.native", package.cpath)) }
    local love = package.loaded["love.filesystem"]
    if love then
        paths[#paths + 1] = love.getSource() .. "/" .. file_name
        paths[#paths + 1] = love.getSourceBaseDirectory() .. "/" .. file_name
    end
    paths[#paths + 1] = file_name
    paths[#paths + 1] = "gridgames"
    return paths
end

local function load_library()
    local failures = { "gridgames: cannot load the C library; set GRIDGAMES_LIBRARY to its path" }
    for _, path in ipairs(places()) do
        local loaded, result = pcall(ffi.load, path)
        if loaded then
            return result
        end
        failures[#failures + 1] = result
    end
    error(table.concat(failures, "\n\t"), 0)
end

local C = load_library()
local number = C.gg_version()
local major, minor = math.floor(number / 65536), math.floor(number / 256) % 256
local version = ("%d.%d.%d"):format(major, minor, number % 256)
if major ~= C.GG_VERSION_MAJOR or minor < C.GG_VERSION_MINOR then
    local message = "gridgames: the C library is %s; this binding needs %d.%d or a later %d.x"
    error(message:format(version, C.GG_VERSION_MAJOR, C.GG_VERSION_MINOR, C.GG_VERSION_MAJOR), 0)
end

return { C = C, version = version }
