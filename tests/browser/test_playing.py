"""Goals, hints, history, links and the editing of a board."""

import json
import random

import pytest
from playwright.sync_api import expect


def follow_hints(board):
    for _ in range(100):
        if "Solved" in board.status.inner_text():
            return
        board.press("Hint")
        (square,) = board.marked("#hinted")
        board.click(*square)
    pytest.fail("the hints lead nowhere")


@pytest.mark.parametrize("goal", ["max", "dominate", "tour"])
def test_a_puzzle_hides_its_solution_until_it_is_solved(explore, bishops, goal):
    command = ["puzzle", 5, "--goal", goal, "--seed", 2]
    solution = json.loads(bishops(*command, "--solution", "--format", "json"))
    board = explore(*command)
    assert board.pieces() == {tuple(cell) for cell in solution["board"].get("bishops", [])}
    expect(board.status).not_to_contain_text("Solved")
    follow_hints(board)
    expect(board.page.locator("#board")).to_have_class("solved")
    assert sorted(board.save_verified()["cells"]) == sorted(solution["cells"])
    board.press("Reset")
    expect(board.status).not_to_contain_text("Solved")
    board.press("Show a solution")
    expect(board.status).to_contain_text("Solved")


def test_a_hint_names_the_first_mistake(explore):
    board = explore("draw", 4)
    board.play_for("The most")
    for square in [(1, 1), (2, 3), (1, 3)]:
        board.click(*square)
    board.press("Hint")
    expect(board.advice).to_have_text("Take back c3.")
    follow_hints(board)
    expect(board.status).to_contain_text("6 bishops")


def test_a_tour_refuses_what_is_no_move_and_keeps_its_colour(explore):
    board = explore("draw", 3)
    board.play_for("A tour")
    board.click(1, 2)
    board.click(3, 2)
    expect(board.advice).to_have_text("No move leads from b3 to b1.")
    for square in [(2, 1), (3, 2), (2, 3)]:
        board.click(*square)
    assert board.save_verified()["board"] == {"shape": "3x3", "color": "white"}
    board.press("Clear")
    board.click(1, 1)
    board.press("Hint")
    expect(board.advice).to_have_text("There is no solution.")


def test_undo_redo_and_the_link(explore):
    board = explore("draw", 4)
    board.play_for("The fewest")
    board.click(2, 2)
    board.page.get_by_label("Place").select_option("Walls")
    board.click(3, 3)
    board.press("Undo")
    assert board.copy("Copy FEN") == "4/1B2/4/4"
    board.page.keyboard.press("Control+z")
    assert board.pieces() == set()
    board.page.keyboard.press("Control+y")
    board.press("Redo")
    link = board.copy("Copy link")
    board.page.goto("about:blank")
    board.page.goto(link)
    assert board.copy("Copy grid") == "....\n.B..\n..#.\n....\n"
    expect(board.page.get_by_label("Goal")).to_have_value("fewest")
    board.page.goto(link.split("#")[0] + "#goal=most&at=0.0.99.x.5&wall=5.1e9&hole=<b>")
    assert board.copy("Copy grid") == "B#..\n.#..\n.#..\n....\n"


def test_the_keyboard_alone_edits_and_solves(explore):
    board = explore("draw", 2)
    for key in ["Tab", "Tab", "ArrowDown", "Shift+Tab", "h", "ArrowRight", "w", "ArrowDown", "b"]:
        board.page.keyboard.press(key)
    expect(board.status).not_to_contain_text("Solved")
    for key in ["ArrowLeft", "Enter"]:
        board.page.keyboard.press(key)
    expect(board.status).to_contain_text("Solved")
    assert board.copy("Copy grid") == "o#\nBB\n"
    board.press("Copy FEN")
    expect(board.advice).to_contain_text("no way to write holes")


def test_a_phone_plays_without_scrolling_sideways(explore):
    board = explore("puzzle", 4, "--seed", 1, screen="phone")
    while "Solved" not in board.status.inner_text():
        board.page.get_by_role("button", name="Hint").tap()
        (square,) = board.marked("#hinted")
        board.page.locator("h1").scroll_into_view_if_needed()
        board.page.touchscreen.tap(*board.screen_point(*square))
    assert board.page.evaluate("document.documentElement.scrollWidth") == 360
    sizes = board.page.locator("button:visible, select:visible").evaluate_all(
        "controls => controls.map(it => it.offsetHeight)"
    )
    assert min(sizes) >= 44


@pytest.mark.parametrize("shape", ["7x8", "mobius:4x7", "klein:5x6", "torus:4x6", "cuboid:2x2x3"])
def test_the_solvers_of_the_page_agree_with_the_program(explore, bishops, shape):
    board = explore("draw", shape)
    cells = int(bishops("info", shape).split()[1])
    chance = random.Random(shape)
    for _ in range(6):
        marked = chance.sample(range(cells), cells // 4)
        holes, walls = (".".join(map(str, part)) for part in (marked[:3], marked[3:]))
        for goal, command in [("most", "max"), ("fewest", "dominate")]:
            board.page.evaluate(
                "hash => location.hash = hash", f"goal={goal}&hole={holes}&wall={walls}"
            )
            expect(board.status).to_contain_text("0 bishops")
            board.press("Show a solution")
            expect(board.status).to_contain_text("Solved")
            saved = board.save_verified()
            (board.program.folder / "saved.json").write_text(json.dumps(saved))
            bishops("verify", "saved.json", "--answer", "saved.json", "--claim", command)


def test_one_move_of_a_path_shows_its_whole_way(explore):
    path = {
        "format": 1,
        "problem": "path",
        "board": "mobius:4x5",
        "cells": [[2, 5], [1, 2], [2, 3]],
    }
    board = explore("draw", "-", stdin=json.dumps(path))
    board.press("Back")
    expect(board.page.locator("#last-move")).to_have_attribute("d", "M180 60L200 80M0 80L60 20")
    assert board.page.url.endswith("#goal=watch&move=1")
    board.play_for("A tour")
    expect(board.page.locator("#board .stops")).to_be_hidden()
