"""Attacks, routes, judging and puzzles."""

import pytest

import bishops as module


def test_attacks():
    board = module.Board((3, 4), bishops=[(1, 1), (2, 2), (3, 3), (1, 3)])
    assert module.attacks(board) == module.AttackCounts(pairs=4, occupied=4, attacked=2, safe=6)
    assert module.attacking_pairs(board)[0] == ((1, 1), (2, 2))
    assert module.attacked_cells(board) == [(2, 4), (3, 1)]
    assert len(module.safe_cells(board)) == 6
    heat = module.attack_map(board)
    assert (heat[2, 2], len(heat)) == (3, 12)
    assert "3 attackers" in heat._repr_svg_()


def test_routes():
    assert module.route(8, "a1", "h2").cells == [(8, 1), (4, 5), (7, 8)]
    assert module.route(8, "a1", "h1").moves is None
    assert module.distance("2x1e18", (1, 1), (1, 10**17 + 1)) == 10**17
    board = module.Board(5, walls="c3")
    router = module.Router(board)
    for cell, moves in module.distance_map(board, "a1").items():
        assert router.distance("a1", cell) == router.route("a1", cell).moves == moves


def test_judging(tmp_path):
    assert module.judge(3, ["a3", (1, 2), "c3", "b1"], "max")
    assert module.judge(3, "xxx\n...\n.x.\n", "max", symbols={"bishops": "x"})
    assert module.judge(3, "a1 c3", "independent").culprits == [(1, 3), (3, 1)]
    assert module.judge(3, [], "max").better == module.maximum(3)
    assert not module.judge(3, "a2 b2 c2", "dominate", total=True)
    assert module.judge(3, None, "tour", color="black")
    (tmp_path / "tour.txt").write_text("0 1\n1 0\n2 1\n1 2\n")
    assert module.judge(3, tmp_path / "tour.txt", "tour", zero_based=True, no_crossing=True)
    with pytest.raises(module.BadInputError, match="`total` is for dominate"):
        module.judge(3, [], "max", total=True)


def test_seeds_give_what_they_give_on_the_command_line(bishops):
    made = module.puzzle(4, "dominate", seed=5, difficulty="easy", add=["walls"])
    options = ["--goal", "dominate", "--seed", 5, "--difficulty", "easy", "--add", "walls"]
    assert made.write() == made.board.to_grid() == bishops("puzzle", 4, *options)
    assert module.judge(made.board, made.solution.cells, made.goal) and made.decoys is not None
    sheet = module.puzzle_sheet(module.puzzles(4, "max", 2, seed=1), "tikz", grayscale=True)
    assert sheet == bishops(
        "puzzle", 4, "--seed", 1, "--puzzles", 2, "--format=tikz", "--grayscale"
    )
    board = module.random_board(6, wall_share=0.25, seed=8)
    assert board.to_grid() == bishops("random", 6, "--wall-share", "25%", "--seed", 8)


def test_styles(bishops):
    style = {"figure_width": 80, "coordinates": "none", "highlight": ["a1"], "move": 2}
    options = ["--figure-width", "8cm", "--coordinates", "none", "--highlight", "a1", "--move", 2]
    assert module.path("torus:3x3").write("svg", legend=False, caption="x", **style) == bishops(
        "path", "torus:3x3", "--format=svg", "--no-legend", "--caption", "x", *options
    )
    with pytest.raises(TypeError, match="colour"):
        module.maximum(3).write("svg", colour=True)
