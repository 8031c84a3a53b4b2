"""Match-3's pieces, routes, goals and endings."""

import pickle
import random

import numpy as np
import pytest
from support import FACTORY, play

import gridgames as gg


@pytest.fixture
def game():
    return gg.Match3.from_text(FACTORY, seed=1)


def test_pieces_are_described(game):
    names = ["jelly", "ingredient", "crate", "lock", "moss", "ice", "fuse", "jam"]
    assert [piece.name for piece in game.pieces] == names
    assert game.piece(gg.BuiltInPiece.CRATE).slot is gg.Slot.BLOCK
    hurt = gg.PieceProperty.HURT_BESIDE | gg.PieceProperty.HURT_BY_BLAST
    assert game.piece("Moss") == (5, "moss", gg.Slot.BLOCK, 1, 1, 1, 0, hurt, {gg.Trigger.UNHURT})


def test_cells_events_and_goals_name_their_pieces(game):
    moss, fuse = game.piece("moss").number, game.piece("fuse").number
    assert game.cell(0, 5).piece == game.cells["piece"][5, 0] == moss
    assert (game.cell(1, 0).piece, game.cell(1, 0).count) == (fuse, 9)
    assert [event.piece for event in game.events] == game.events.pieces.tolist()
    assert moss in game.events.pieces
    broken, fired = game.progress.goals
    assert (broken.kind, broken.piece) == (gg.GoalKind.ALL, moss)
    assert (fired.special, fired.partner) == (gg.TileKind.WRAPPED, gg.TileKind.COLOR_BOMB)


def test_routes_are_described(game):
    routes = game.routes
    assert routes[0][0] == ((0, 1), None, None, gg.Direction.DOWN, "+", False)
    assert routes[0][2].source == "s"
    assert routes[4][0].portal == routes[4][0].next == (5, 0)
    assert routes[2][3].belt == (1, 2)
    assert (routes[5][2].next, routes[5][2].is_exit) == (None, True)


def test_edits_keep_and_place_pieces(game):
    before = game.cells
    assert game.set_board(before)
    assert (game.cells[["piece", "cover", "count"]] == before[["piece", "cover", "count"]]).all()
    assert game.set_cell(4, 4, piece="moss", cover="ice", floor="jelly")
    cell = game.cell(4, 4)
    assert cell == gg.Match3Cell(jelly=1, lock=2, crate=1, piece=5, cover=6)
    assert game.set_cell(3, 4, **cell._asdict())
    assert game.cell(3, 4) == cell
    assert game.set_cell(2, 4, piece="fuse", color=2)
    assert game.cell(2, 4).count == 9


def test_a_level_with_pieces_pickles_and_prints(game):
    play(game, 4)
    assert pickle.loads(pickle.dumps(game)).save() == game.save()
    assert "moss" in str(game)


def test_each_piece_has_a_picture_of_its_own(game):
    cells = [{"crate": 1}, {"piece": "moss"}, {"color": 1}, {"color": 1, "piece": "fuse"}]
    cells += [{"color": 1, "cover": name} for name in ("lock", "ice")]
    cells += [{"color": 1, "floor": name} for name in ("jelly", "jam")]
    cells += [{"color": 1, "kind": "seeker"}, {"color": 1, "piece": "fuse", "count": 3}]
    pictures = set()
    for cell in cells:
        game.set_cell(4, 4, **cell)
        pictures.add(game.to_image(20).tobytes())
    assert len(pictures) == len(cells)


def test_the_new_rules_read_back():
    rules = {"stars": (5, 9, 0), "layer_points": (1, 0, 3, 0), "deal_colors": (1, 2, 4, 6)}
    rules |= {"squares": True, "play_on": True, "finale": True, "move_limit": 5}
    game = gg.Match3(seed=1, **rules)
    assert vars(game.rules).items() >= rules.items()
    assert gg.Match3(game.rules).rules == game.rules
    assert set(game.board.flat) == {1, 2, 4, 6}


def test_a_preview_shows_what_a_swap_clears():
    game = gg.Match3(random_below=random.Random(1).randrange)
    swap = game.legal_swaps()[0]
    struck = game.preview_swap(*swap)
    assert game.preview_swap(0, 0, 2, 2) is None
    game.swap(*swap)
    removed = {(event.y, event.x) for event in game.step() if event.type is gg.EventType.REMOVE}
    assert removed == set(map(tuple, np.argwhere(struck).tolist()))


def test_a_board_of_specials_lists_every_tap():
    game = gg.Match3(specials="tap", width=3, height=3)
    cells = np.zeros((3, 3), game.cells.dtype)
    cells["kind"] = gg.TileKind.WRAPPED
    game.set_board(cells)
    assert len(game.legal_swaps()) == 12 + 9


def test_a_goal_of_one_s_own_plays_the_finale():
    game = gg.Match3("specials", seed=1, move_limit=3, finale=True, stars=[1, 10**9])
    assert game.spend()
    game.settle()
    assert game.end("won")
    assert (game.progress.moves_made, game.progress.in_finale) == (1, True)
    game.settle()
    assert (game.state, game.progress.stars) == (gg.State.WON, 1)


def test_a_check_finds_what_cannot_work():
    assert gg.Match3(goal_score=100).check() == []
    (finding,) = gg.Match3(goal_score=100, tile_points=[0] * 5).check()
    assert finding[:6] == (gg.FindingKind.NO_POINTS, True, None, None, 0, None)
    assert "score" in str(finding)


def test_a_playtest_counts_stars():
    level, games = gg.Match3(move_limit=5, goal_score=3000, stars=[2000, 3000, 4000]), []
    report = gg.Match3Solver(level).playtest(level, 30, effort=0, seed=1, on_game=games.append)
    stars = [game.progress.stars for game in games]
    assert report.stars == tuple(map(stars.count, range(4)))
    assert sum(report.stars_won) == report.wins
