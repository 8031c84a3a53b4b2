--- The golden replays, which C and Python play too, and the programs in the manual.
local lfs = require "lfs"
local gg = require "gridgames"
local support = require "support"

local classes = { ["2048"] = gg.Game2048, mines = gg.Mines, match3 = gg.Match3 }

local function files_in(folder, pattern)
    local paths = {}
    for name in lfs.dir(folder) do
        paths[#paths + 1] = name:find(pattern) and folder .. "/" .. name or nil
    end
    assert(#paths > 0, folder .. " has no such files")
    return paths
end

--- Replays give arguments as C takes them.
local function read_arguments(call, words)
    local list = {}
    for word in words:gmatch "%S+" do
        local number = tonumber(word)
        if call == "move" or call == "slide" then
            list[#list + 1] = gg.Game2048.directions_in(15)[number + 1]
        else
            list[#list + 1] = (call == "tick" or call == "extend") and number or number + 1
        end
    end
    return unpack(list)
end

local function replay(path)
    local text, seed, calls = support.read_file(path):match "^(.-\n)%-%-%-\nseed (%d+)\n(.*)$"
    local class = classes[path:match "/(%w+)%-[^/]*$"]
    local options = { seed = load("return " .. seed .. "ULL")(), undo_limit = 8 }
    local game = class.from_text(text, options)
    local hashes = 0
    for call, words in calls:gmatch "([%a_]+) *([^\n]*)" do
        if call == "hash" then
            assert.equal(words, game:hash())
            hashes = hashes + 1
        else
            assert.is_true(game[call](game, read_arguments(call, words)))
        end
    end
    assert.is_true(hashes > 0)
end

describe("The golden replay", function()
    for _, path in ipairs(files_in(support.root .. "/tests/data/replays", "%.txt$")) do
        it(path:match "[^/]*$" .. " gives its hashes", function()
            replay(path)
        end)
    end
end)

describe("The golden record", function()
    for _, path in ipairs(files_in(support.root .. "/tests/data/records", "%.replay$")) do
        it(path:match "[^/]*$" .. " gives its hash, and is written again as it is", function()
            local data = support.read_file(path)
            local opened = gg.Replay(data)
            while opened:step() do
                assert.is_string(opened:actions(opened:position())[1].type)
            end
            assert.equal(path:match "(%x+)%.replay$", opened:game():hash())
            assert.equal(path:match "/(%w+)%-[^/]*$", opened:game():kind())
            assert.equal(data, opened:resume():save_replay())
        end)
    end
end)

describe("Each Lua program in the manual", function()
    local pages = files_in(support.root .. "/docs", "%.md$")
    pages[#pages + 1] = support.root .. "/README.md"
    for _, page in ipairs(pages) do
        local number = 0
        for program in support.read_file(page):gmatch "\n```lua\n(.-\n)```" do
            number = number + 1
            it(("runs: %s, number %d"):format(page:match "[^/]*$", number), function()
                assert(support.run(program))
            end)
        end
    end
end)
