"""`puzzle` and `random`."""

import json

import pytest

COUNTS = {
    "max": ["count", "-", "-k", "max"],
    "dominate": ["count", "-", "--of", "dominating", "-k", "min"],
    "tour": ["path", "-", "--count", "--closed"],
}


@pytest.mark.parametrize("goal", COUNTS)
@pytest.mark.parametrize("board", ["5", "cylinder:4x3"])
def test_a_puzzle_reads_back_with_its_one_solution(bishops, board, goal):
    arguments = ["puzzle", board, "--goal", goal, "--seed", 3]
    puzzle = bishops(*arguments)
    assert bishops(*COUNTS[goal], stdin=puzzle) == "1\n"
    (bishops.folder / "puzzle").write_text(puzzle)
    solution = bishops(*arguments, "--solution")
    verdict = bishops("verify", "puzzle", "--answer", "-", "--claim", goal, stdin=solution)
    assert verdict.startswith("accepted")


def test_a_seed_gives_the_same_in_every_release(bishops):
    assert bishops("puzzle", 4, "--seed", 1) == "..#.\n..#.\n..Bo\n....\n"
    assert (
        bishops("random", "2x5", "--wall-share", "30%", "--hole-share", 0.2, "--seed", 1)
        == "##.o.\n.o..#\n"
    )


def test_a_new_seed_is_told(bishops):
    run = bishops.run("puzzle", 4, "--add", "walls")
    assert set(run.stdout) <= set(".#\n")
    assert bishops("puzzle", 4, "--add", "walls", "--seed", run.stderr.split()[2]) == run.stdout


def test_the_difficulty_can_be_counted_again(bishops):
    puzzle = bishops("puzzle", 4, "--seed", 2, "--difficulty", "hard", "--format", "json")
    maximal = bishops("count", "-", "--of", "maximal", "--total", stdin=puzzle)
    assert int(json.loads(puzzle)["decoys"]) == int(maximal) - 1


def test_several_are_a_file_of_grids_or_a_sheet(bishops):
    several = ["puzzle", 4, "--seed", 1, "--puzzles", 7]
    assert bishops("count", "--grids", "-k", "max", stdin=bishops(*several)) == "1\n" * 7
    sheet = bishops(*several, "--format", "html", "--title", "<b>")
    pages = sheet.split("<section>")[1:]
    assert ["#bishop" in page for page in pages] == [False, False, True, True]
    assert "<b>" not in sheet
    assert "#bishop" not in bishops(*several, "--format", "svg")
    assert "#bishop" in bishops(*several, "--format", "svg", "--solution")


def test_random_boards_read_back(bishops):
    boards = bishops("random", "6x7", "--wall-share", 0.5, "--boards", 3, "--seed", 9)
    assert boards.startswith("3\n6 7\n") and boards.count("#") == 3 * 21
    assert bishops("info", "--grids", stdin=boards).count("cells: 21") == 3
    box = bishops("random", "cube:2", "--hole-share", "25%")
    assert "cells: 18" in bishops("info", "-", stdin=box)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("puzzle 4 --add pawns", "holes,walls,bishops"),
        ("puzzle 0", "with a cell"),
        ("puzzle torus:4x4 --format text", "use --format json"),
        ("random 4", "--wall-share"),
        ("random 4 --wall-share 30", "from 0 to 1"),
        ("random 4 --wall-share 0.6 --hole-share 0.6", "together"),
        ("random 4 --wall-share 0.5 --boards 2 --format svg", "one board"),
    ],
)
def test_bad_input(bishops, arguments, words):
    assert words in bishops.error(*arguments.split())
