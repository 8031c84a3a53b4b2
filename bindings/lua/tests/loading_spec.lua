--- How the binding finds its modules and the C library.
local gg = require "gridgames"
local support = require "support"

describe("The library", function()
    it("has the version of the headers", function()
        local header = support.read_file(support.root .. "/include/gridgames/core.h")
        local parts = { header:match "MAJOR = (%d+).-MINOR = (%d+).-PATCH = (%d+)" }
        assert.equal(table.concat(parts, "."), gg.version)
    end)

    it("is missed with advice", function()
        local _, output = support.run('require "gridgames"', "GRIDGAMES_LIBRARY=/no/such.so")
        assert.matches("set GRIDGAMES_LIBRARY.*/no/such%.so", output)
    end)

    it("is looked for under both of its names on Windows", function()
        local _, output = support.run([[
            local function refuse(path) error("no " .. path, 0) end
            local windows = { os = "Windows", load = refuse }
            package.loaded.ffi = setmetatable(windows, { __index = require "ffi" })
            package.loaded["love.filesystem"] = {
                getSource = function() return "C:/games/mine" end,
                getSourceBaseDirectory = function() return "C:/games" end,
            }
            require "gridgames"
        ]], "GRIDGAMES_LIBRARY=")
        for _, folder in ipairs { "C:/games/mine/", "C:/games/", "" } do
            assert.matches("no " .. folder .. "gridgames.dll\n", output, 1, true)
            assert.matches("no " .. folder .. "libgridgames.dll\n", output, 1, true)
        end
    end)
end)

describe("The binding", function()
    for _, name in ipairs { "bindings.lua.gridgames", "bindings/lua/gridgames" } do
        it("can be required as " .. name, function()
            local program = [[
                package.path = %q
                local gg = require %q
                local game = gg.Game2048.from_text "2 2\n. ."
                game:move(gg.Solver2048(game):hint(game) and "left")
                print(game:score())
            ]]
            local succeeded, output = support.run(program:format(support.root .. "/?.lua", name))
            assert.same({ true, "4\n" }, { succeeded, output })
        end)
    end

    it("says that it needs LuaJIT", function()
        local _, output = support.run [[
            package.loaded.ffi, package.preload.ffi = nil, nil
            require "gridgames"
        ]]
        assert.matches("needs LuaJIT", output)
    end)
end)
