--- A helper for busted that fails the run while anything in the headers is unbound. It notes which
--- functions and constants the binding looks up as the specs run, so it needs them all.
local library = require "gridgames.library"

local C, used = library.C, {}
library.C = setmetatable({}, {
    __index = function(_, name)
        used[name] = true
        return C[name]
    end,
})

local busted = require "busted"
local declarations = require "gridgames.declarations"
local records = require "gridgames.records"

local record_of = records.of
function records.of(c_name, ...)
    local record = record_of(c_name, ...)
    for _, field in ipairs(record.names) do
        used[c_name .. "." .. field] = true
    end
    return record
end

--- What need not be noted, by pattern.
local NEEDLESS = {
    "^gg_game_as_", -- One object serves a game under both its names.
    "^gg_2048_game$",
    "^gg_mines_game$",
    "^gg_match3_game$",
    "^GG_STATE_INVALID$", -- A closed game raises an error.
    "^GG_ERR_[ABV]", -- These are raised in the library's words.
    "^gg_version$", -- The library is loaded and its version read before any note is taken.
    "^GG_VERSION_",
    "^gg_host%.allocat", -- Lua has no say in C's memory.
    "^gg_host%.release$",
    "^gg_host%.random_user$", -- A Lua function has its upvalues.
    "%.size$",
    "%.reserved",
}

--- The modules that convert a struct field by field, in place of a record.
local CONVERTED_IN = {
    gg_action = "actions",
    gg_error = "errors",
    gg_event = "events",
    gg_host = "engine",
    gg_match3_route = "match3_records",
}

--- A function that every game has is bound in its typed forms or in its generic one.
local function is_used(name)
    local typed = name:match "^gg_2048_(.*)" or name:match "^gg_mines_(.*)"
        or name:match "^gg_match3_(.*)"
    local generic = name:match "^gg_game_(.*)"
    return used[name] or typed and used["gg_game_" .. typed]
        or generic and used["gg_2048_" .. generic] and used["gg_match3_" .. generic]
end

local function source_of(module)
    local file = assert(io.open(assert(package.searchpath("gridgames." .. module, package.path))))
    local source = file:read "*a"
    file:close()
    return source
end

local function unbound_names()
    local names = {}
    local function note(name, is_bound)
        for _, pattern in ipairs(NEEDLESS) do
            is_bound = is_bound or name:find(pattern)
        end
        names[#names + 1] = not is_bound and name or nil
    end
    for name in declarations:gmatch "(gg_[%w_]+)%(" do
        note(name, is_used(name))
    end
    for name in declarations:gmatch "\n    (GG_[%w_]+)" do
        note(name, used[name])
    end
    for struct, body in declarations:gmatch "typedef struct (gg_[%w_]+) (%b{})" do
        local source = CONVERTED_IN[struct] and source_of(CONVERTED_IN[struct]) or ""
        for line in body:gmatch "[^\n]*[^}];" do
            local field = line:match "%(%*([%w_]+)%)" or line:match "([%w_]+)%[?%d*%]?;"
            local name = struct .. "." .. field
            note(name, used[name] or source:find("%." .. field .. "%f[^%w_]")
                or source:find('"' .. field .. '"'))
        end
    end
    return names
end

busted.subscribe({ "exit" }, function()
    local names = unbound_names()
    if #names > 0 then
        io.stderr:write("Not bound, or never tested: ", table.concat(names, ", "), "\n")
        os.exit(1)
    end
    print "Every function, constant and field of the headers is bound."
    return nil, true
end)
