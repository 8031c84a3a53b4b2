--- Finds and loads the C library.
local found_ffi, ffi = pcall(require, "ffi")
if not found_ffi then
    error("gridgames: this binding needs LuaJIT, which LÖVE has too; this is " .. _VERSION, 0)
end

-- Declarations outlive the module, and may not be repeated when it is reloaded.
if not pcall(ffi.typeof, "gg_event") then
    ffi.cdef(require "gridgames.declarations")
end

-- On Windows, MSVC gives the library the first name and MinGW the second.
local file_names = ({
    Windows = { "gridgames.dll", "libgridgames.dll" },
    OSX = { "libgridgames.1.dylib" },
})[ffi.os] or { "libgridgames.so.1" }

local chosen = os.getenv "GRIDGAMES_LIBRARY" or ""
local love_files = package.loaded["love.filesystem"]

--- The copy that the rock installs, one shipped beside a LÖVE game, and then the system's.
local function places()
    if chosen ~= "" then
        return { chosen }
    end
    local paths = { (package.searchpath("gridgames.native", package.cpath)) }
    local folders = { "" }
    if love_files then
        folders = { love_files.getSource() .. "/", love_files.getSourceBaseDirectory() .. "/", "" }
    end
    for _, folder in ipairs(folders) do
        for _, name in ipairs(file_names) do
            paths[#paths + 1] = folder .. name
        end
    end
    paths[#paths + 1] = "gridgames"
    return paths
end

local function advice()
    if chosen ~= "" or not love_files then
        return "set GRIDGAMES_LIBRARY to its path"
    end
    local words = "put %s next to main.lua or, once the game is packed, beside its .love file or "
        .. "executable; no library can be loaded from inside them"
    return words:format(table.concat(file_names, " or "))
end

local function load_library()
    local failures = { "gridgames: cannot load the C library; " .. advice() }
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
