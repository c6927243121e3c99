"""Placing bishops on flat and glued boards."""

import json
from xml.etree import ElementTree

from playwright.sync_api import expect


def test_pointing_shows_both_diagonals_across_the_seam(explore):
    board = explore("draw", "mobius:4x5")
    board.hover(2, 5)
    expect(board.pointed).to_contain_text("e3 [2, 5]")
    assert board.marked(".first .tint") == {(1, 4), (2, 5), (2, 1), (1, 2)}
    assert board.marked(".second .tint") == {(4, 3), (3, 4), (2, 5), (4, 1)}
    board.page.mouse.move(1, 1)
    expect(board.page.locator("#pointer-marks *")).to_have_count(0)


def test_clicks_show_conflicts_and_uncovered_cells(explore):
    board = explore("draw", "-", stdin="..#.\n.o..\n....\n")
    board.click(1, 1)
    board.click(3, 3)
    board.click(2, 4)
    board.click(2, 4)
    board.click(3, 1)
    board.click(2, 2)
    board.click(1, 3)
    assert board.pieces() == {(1, 1), (3, 3), (3, 1)}
    assert board.marked("#attacked") == {(1, 1), (3, 3)}
    assert board.marked("#uncovered") == {(1, 2), (1, 4), (2, 1), (2, 3), (3, 2), (3, 4)}
    expect(board.status.locator("span")).to_have_text(
        ["3 bishops", "proved maximum 6", "2 attacked", "6 cells uncovered"]
    )
    saved = board.save_verified()
    assert (saved["problem"], saved["cells"]) == ("position", [[1, 1], [3, 1], [3, 3]])
    board.click(3, 3)
    assert board.save_verified()["problem"] == "placement"
    board.press("Show a maximum")
    assert board.save_verified()["problem"] == "max"


def test_reset_returns_to_the_solvers_answer(explore, bishops):
    answer = json.loads(bishops("max", "8", "--format", "json"))
    board = explore("max", "8")
    assert board.pieces() == {tuple(cell) for cell in answer["cells"]}
    board.press("Clear")
    expect(board.status).to_contain_text("64 cells uncovered")
    board.press("Reset")
    expect(board.status).to_contain_text("14 bishops")
    assert board.save_verified() == answer


def test_a_maximum_found_by_hand_is_saved_with_a_certificate(explore, bishops):
    solved = json.loads(bishops("max", "2", "--format", "json"))["cells"]
    others = [[row, column] for row in (1, 2) for column in (1, 2) if [row, column] not in solved]
    board = explore("max", "2")
    board.press("Clear")
    for cell in others:
        board.click(*cell)
    saved = board.save_verified()
    assert (saved["problem"], saved["cells"]) == ("max", others)


def test_given_bishops_stay_but_those_of_a_drawn_position_move(explore):
    solved = explore("max", "-", stdin="B..\n...\n")
    solved.press("Clear")
    solved.click(1, 1)
    assert solved.pieces() == {(1, 1)}
    assert solved.save_verified()["cells"] == [[1, 1]]

    drawn = explore("draw", "-", stdin="B..\n.B.\n")
    expect(drawn.status).to_contain_text("2 attacked")
    drawn.click(1, 1)
    assert drawn.save_verified()["cells"] == [[2, 2]]


def test_the_keyboard_alone_places_a_bishop(explore):
    board = explore("draw", "4")
    for key in ["Tab", "ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]:
        board.page.keyboard.press(key)
    expect(board.pointed).to_contain_text("c3 [2, 3]: bishop")
    for key in ["ArrowLeft", "Space"]:
        board.page.keyboard.press(key)
    assert board.pieces() == {(2, 2), (2, 3)}
    for key in ["Tab", "Tab", "Tab", "Enter"]:
        board.page.keyboard.press(key)
    assert board.pieces() == {(2, 3)}


def test_a_phone_shows_the_whole_board_and_can_enlarge_it(explore):
    board = explore("draw", "20", screen="phone")
    assert board.page.evaluate("document.documentElement.scrollWidth") == 360
    assert board.screen_point(20, 20)[0] < 360
    board.page.get_by_label("Enlarge").tap()
    board.page.locator("h1").scroll_into_view_if_needed()
    assert board.screen_point(1, 2)[0] - board.screen_point(1, 1)[0] > 30
    board.page.touchscreen.tap(*board.screen_point(3, 4))
    expect(board.pointed).to_contain_text("[3, 4]: bishop")
    assert board.pieces() == {(3, 4)}


def test_the_saved_figure_shows_the_position(explore):
    board = explore("draw", "torus:4x6")
    board.click(2, 3)
    board.page.get_by_label("Diagonals").check()
    figure = ElementTree.fromstring(board.save("Save SVG"))
    (piece,) = figure.find(".//{http://www.w3.org/2000/svg}g[@class='bishops']")
    assert (piece.get("href"), piece.get("x"), piece.get("y")) == ("#bishop", "100", "60")
    assert figure.find(".//*[@id='bishop']") is not None
    assert figure.find(".//*[@class='diagonals']/*").get("d").startswith("M")
    assert figure.find(".//*[@id='marks']") is None


def test_a_title_stays_text(explore):
    title = "</title></script><b id=x>{{data}} & <!--"
    board = explore("max", "3", "--title", title)
    expect(board.page.locator("h1")).to_have_text(title)
    expect(board.page).to_have_title(title)
    expect(board.page.locator("#x")).to_have_count(0)
    expect(board.status).to_contain_text("4 bishops")


def test_a_false_answer_is_not_vouched_for(explore, bishops):
    answer = json.loads(bishops("max", "4", "--format", "json"))
    answer.update(cells=answer["cells"][1:], size=5)
    board = explore("draw", "-", stdin=json.dumps(answer))
    expect(board.status).to_contain_text("fails verify")
    expect(board.status).to_contain_text("proved maximum 6")
    assert board.save_verified()["problem"] == "placement"
