"""Rooks, and boards that do not fill their rectangle."""

from playwright.sync_api import expect


def test_rooks_on_a_staircase(explore):
    board = explore("draw", "ferrers:3,2,1", "--piece", "rook")
    board.play_for("The most")
    for square in [(3, 3), (1, 3), (2, 2), (3, 1)]:
        board.click(*square)
    expect(board.status).to_contain_text("3 rooks")
    expect(board.status).to_contain_text("Solved")
    assert board.copy("Copy grid") == "..R\n.R^\nR^^\n"
    assert board.save_verified()["board"] == {"shape": "ferrers:3,2,1", "piece": "rook"}


def test_a_rook_tours_both_colours(explore):
    board = explore("draw", 2, "--piece", "rook")
    board.play_for("A tour")
    for square in [(1, 1), (1, 2), (2, 2), (2, 1)]:
        board.click(*square)
    assert board.save_verified()["problem"] == "path"


def test_a_honeycomb_by_mouse_and_keyboard(explore):
    board = explore("draw", "triangle:3")
    assert board.page.locator("#board .cells use").count() == 6
    board.click(1, 2)
    assert board.pointed_cell() == [1, 1]
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        board.page.keyboard.press(key)
    saved = board.save_verified()
    assert (saved["board"], saved["cells"]) == ({"shape": "triangle:3"}, [[1, 1], [2, 2]])
