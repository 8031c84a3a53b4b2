--- What a match-3 level describes: pieces, routes, goals and endings.
local gg = require "gridgames"
local support = require "support"

local FACTORY = [[
move_limit: 5
stars: 100 90000
specials: yes
piece Box: block count=2 hurt=beside+blast only=A broken=moves:3
piece swirl: tile count=3 hurt=blast stops_blast
piece jam: cover hurt=match
piece moss: floor count=2
piece fuse: tile colored count=9
goal_pieces: Box all
goal_fired: wrapped+bomb 1
goal_colors: A 10
board:
B C A D
A A B C
? D C ?
pieces:
.      . . jam
.      . . moss
Box[1] . . swirl
]]

local function factory()
    return gg.Match3.from_text(FACTORY, { seed = 1 })
end

describe("A piece", function()
    it("is found by its name or number", function()
        local game = factory()
        assert.same({
            number = 5,
            name = "Box",
            slot = "block",
            width = 1,
            height = 1,
            count = 2,
            only_color = 1,
            properties = { hurt_beside = true, hurt_by_blast = true },
            triggers = { broken = true },
        }, game:piece "BOX")
        assert.same({ 9, "jelly" }, { #game:pieces(), game:pieces()[1].name })
        assert.same(game:pieces()[6], game:piece(6))
        support.raises('"lock", "Box", "swirl"', game.piece, game, "Box\0")
        support.raises("from 1 to 9, not 10", game.piece, game, 10)
    end)

    it("is named in its cell, which can be set again", function()
        local game = factory()
        local before, swirl = game:hash(), game:cell(4, 3)
        assert.same({ "swirl", 3, "ingredient" }, { swirl.piece, swirl.count, swirl.kind })
        assert.same({ "jam", "moss" }, { game:cell(4, 1).cover, game:board()[2][4].floor })
        game:set_board(game:board())
        assert.equal(before, game:hash())
    end)

    it("is placed by its name, at its usual count unless one is given", function()
        local game = factory()
        game:set_cell(1, 1, { piece = "fuse", color = 2, floor = "moss", cover = "jam" })
        local cell = game:cell(1, 1)
        assert.same({ "plain", 9, 2, 1 }, { cell.kind, cell.count, cell.jelly, cell.lock })
        game:set_cell(1, 1, { piece = "box", crate = 7, floor = "jelly" })
        cell = game:cell(1, 1)
        assert.same({ "Box", 7, 1 }, { cell.piece, cell.crate, cell.jelly, cell.floor })
        support.raises("give it as the cell's cover", game.set_cell, game, 1, 1, { piece = "jam" })
        support.raises("needs a colour", game.set_cell, game, 1, 1, { piece = "fuse" })
    end)

    it("is named by the level that a game has now", function()
        local game = gg.Match3 { width = 4, height = 3 }
        support.raises('not "swirl"', game.set_cell, game, 1, 1, { piece = "swirl" })
        game:copy_from(factory())
        assert.equal("swirl", game:cell(4, 3).piece)
    end)

    it("is named in a replay's actions", function()
        local game = factory()
        game:record()
        game:apply { type = "set_cell", x = 1, y = 1, cell = { piece = "swirl" } }
        assert.equal("swirl", gg.Replay(game:save_replay()):actions(1)[1].cell.piece)
    end)

    it("is named in events", function()
        local game = factory()
        local spawns = support.events_of_type(game, "spawn")
        local swirl = spawns[#spawns]
        assert.same({ "swirl", 3 }, { swirl.piece, swirl.count, swirl.other })
        game:swap(3, 1, 3, 2)
        assert.equal("swap", game:events()[1].kind)
        assert.same(
            { type = "counter", beat = 0, kind = "moves_left", value = 4 },
            support.events_of_type(game, "counter")[1]
        )
        game:step()
        local trigger = support.events_of_type(game, "trigger")[1]
        assert.same({ "broken", "Box", 3 }, { trigger.kind, trigger.piece, trigger.y })
        assert.equal("Box", support.events_of_type(game, "layer")[1].piece)
        local collect = support.events_of_type(game, "collect")[1]
        assert.same({ 1, 1 }, { collect.goal, collect.value, collect.other })
    end)
end)

describe("A level", function()
    it("tells its goals alike in progress and in events", function()
        local game = factory()
        local goals = game:progress().goals
        assert.same({ kind = "all", color = 0, piece = "Box", target = 1, left = 1 }, goals[2])
        assert.same({ "fired", "wrapped", "color_bomb" }, {
            goals[3].kind,
            goals[3].special,
            goals[3].partner,
        })
        local events = support.events_of_type(game, "goal")
        for number, goal in ipairs(goals) do
            for _, field in ipairs { "kind", "color", "piece", "special", "partner" } do
                assert.equal(goal[field], events[number][field])
            end
        end
    end)

    it("counts stars, in a game and in a playtest", function()
        local game = factory()
        assert.equal(0, game:progress().stars)
        local report = gg.Match3Solver(game):playtest(game, { games = 9, seed = 1 })
        assert.same({ [0] = 0, 9, 0, 0 }, report.stars)
        assert.same({ [0] = 0, report.wins, 0, 0 }, report.stars_won)
        support.games.Match3(game)
        assert.equal(1, game:progress().stars)
    end)

    it("has rules that read as its text would give them", function()
        local text = "specials: tap\nsquares: yes\nfinale: yes\nplay_on: yes\nmove_limit: 3\n"
            .. "stars: 5 6\nlayer_points: crate 70\ndeal_colors: A B D\n"
        local rules = gg.Match3({
            specials = "tap",
            squares = true,
            finale = true,
            play_on = true,
            move_limit = 3,
            stars = { 5, 6 },
            layer_points = { crate = 70 },
            deal_colors = { 4, 1, 2 },
        }):rules()
        assert.same(gg.Match3.from_text(text):rules(), rules)
        assert.same(rules, gg.Match3(rules):rules())
        assert.same({ "tap", { 1, 2, 4 } }, { rules.specials, rules.deal_colors })
        assert.same({ jelly = 0, ingredient = 0, crate = 70, lock = 0 }, rules.layer_points)
        support.raises('a boolean or "tap"', gg.Match3, { specials = 2 })
        support.raises("a colour of deal_colors", gg.Match3, { deal_colors = { 33 } })
        support.raises('one of "jelly"', gg.Match3, { layer_points = { 70 } })
    end)

    it("shows its routes", function()
        local text = "portal: 0,2 > 2,1\nbelt: 1,0 1,1\nboard:\n???\n???\n???"
        local routes = gg.Match3.from_text(text):routes()
        assert.same({
            next = { x = 2, y = 2 },
            belt = { x = 2, y = 2 },
            gravity = "down",
            source = "+",
            is_exit = false,
        }, routes[1][2])
        assert.same({ x = 3, y = 2 }, routes[3][1].portal)
        assert.same({ gravity = "down", is_exit = true }, routes[3][3])
    end)

    it("is checked, with cells that count from 1", function()
        assert.same({}, gg.Match3():check())
        local text = "piece rock: block\ngoal_pieces: rock all\nboard:\n????\n????\n????\n"
            .. "pieces:\n. . . .\n. . . .\n. rock . ."
        local finding = gg.Match3.from_text(text):check()[1]
        assert.matches("cell (2, 3)", finding.message, 1, true)
        finding.message = nil
        assert.same(
            { kind = "unbreakable", unwinnable = true, x = 2, y = 3, goal = 1, piece = "rock" },
            finding
        )
    end)

    it("takes taps, and lists them all", function()
        local game = gg.Match3 { width = 3, height = 3, specials = "tap" }
        local row = { { kind = "seeker" }, { kind = "seeker" }, { kind = "seeker" } }
        game:set_board { row, row, row }
        assert.equal(12 + 9, #game:legal_swaps())
        assert.is_true(game:tap(2, 3))
        game:step()
        local seek = support.events_of_type(game, "seek")[1]
        assert.same({ 2, 3 }, { seek.from_x, seek.from_y, seek.kind })
    end)

    it("plays a finale after the caller's own win", function()
        local game = gg.Match3 { preset = "specials", finale = true, move_limit = 2, seed = 1 }
        support.raises('one of "won", "lost", "over"', game.finish, game, "playing")
        assert.is_true(game:finish "won")
        assert.same({ { type = "finale", beat = 0 } }, support.events_of_type(game, "finale"))
        assert.is_true(game:progress().in_finale)
        game:settle()
        assert.equal("won", game:state())
    end)
end)
