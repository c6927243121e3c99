"""`attacks` and `route`."""

import json

import pytest

POSITION = ["3x4", "--bishops-at", "1,1", "2,2", "3,3", "1,3"]


def test_bishops_do_not_block_but_walls_do(bishops):
    assert bishops("attacks", *POSITION) == "pairs: 4\noccupied: 4\nattacked: 2\nsafe: 6\n"
    answer = json.loads(bishops("attacks", "-", "--format", "json", stdin="B..\n.#.\n..B\n"))
    assert [int(answer[key]) for key in ("pairs", "occupied", "attacked", "safe")] == [0, 2, 0, 6]


def test_lists_and_maps(bishops):
    assert bishops("attacks", *POSITION, "--list", "attacked") == "2 4\n3 1\n"
    assert bishops("attacks", *POSITION, "--list", "pairs").splitlines()[-1] == "2,2 3,3"
    pairs = json.loads(bishops("attacks", *POSITION, "--list", "pairs", "--format", "json"))
    assert pairs["pairs"][0] == [[1, 1], [2, 2]] and len(pairs["pairs"]) == 4
    safe = json.loads(bishops("attacks", *POSITION, "--list", "safe", "--format", "json"))
    assert len(safe["cells"]) == 6
    assert bishops("attacks", *POSITION, "--map").splitlines()[1] == "2 0 B 0 2"
    heat = json.loads(bishops("attacks", *POSITION, "--map", "--format", "json"))
    assert heat["values"][heat["cells"].index([2, 2])] == 3
    assert "3 attackers" in bishops("attacks", *POSITION, "--format", "svg")


def test_the_bishops_of_a_saved_answer(bishops):
    saved = bishops("dominate", 6, "--format", "json")
    assert bishops("attacks", "-", stdin=saved).endswith("attacked: 30\nsafe: 0\n")


def test_many_bishops_on_a_huge_board(bishops):
    cells = "".join(f"{5 * i} {5 * i}\n" for i in range(1, 20_001))
    counts = bishops("attacks", "1e6", "--bishops-at", "@-", stdin=cells).split()[1::2]
    crossing = sum(min(10 * i - 1, 2 * 10**6 + 1 - 10 * i) - 1 for i in range(1, 20_001))
    assert list(map(int, counts[:3])) == [20_000 * 19_999 // 2, 20_000, 10**6 - 20_000 + crossing]


def test_a_route_in_each_format(bishops):
    route = ["route", 8, "--from", "a1", "--to", "h2", "--format"]
    assert bishops(*route, "value") == "2\n"
    assert bishops(*route, "text").startswith("2\n8,1 4,5 7,8\n")
    assert bishops(*route, "cells") == "8 1\n4 5\n7 8\n"
    assert json.loads(bishops(*route, "json"))["moves"] == 2
    route[5] = "h1"
    assert {bishops(*route, format) for format in ("value", "text", "cells")} == {"impossible\n"}
    assert json.loads(bishops(*route, "json"))["cells"] is None
    assert "no moves lead" in bishops(*route, "svg")


def test_a_map_starts_at_the_lone_bishop(bishops):
    assert bishops("route", "fen:3/3/B2") == "3 2 . 1\n2 . 1 .\n1 B . 2\n  a b c\n"
    lines = bishops("route", "2x200", "--from", "1,1").splitlines()
    assert (lines[1], lines[-1]) == ("1 2 impossible", "2 200 199")


@pytest.mark.parametrize(
    ("board", "lines"),
    [
        ([8], "8 1 7 8\n1 1 1 2\n3 3 3 3\n"),
        ([8], "3\na1 h2\nA8,B8\n(3,3) (3,3)\n"),
        ([8], "from,to\n8,1 7,8\n1,1 1,2\n3,3 3,3\n"),
        ([8], "r1,c1,r2,c2\n8,1,7,8\n1,1,1,2\n3,3,3,3\n"),
        ([], "8 8 1 7 8\n5 1e9 1 1 1 2\n8 c6 c6\n"),
    ],
)
def test_batches(bishops, board, lines):
    assert bishops("route", *board, "--batch", stdin=lines) == "2\nimpossible\n0\n"


@pytest.mark.parametrize(
    ("arguments", "lines", "words"),
    [
        ("8 --to a1", "", "--from is missing"),
        ("8 --from a1 --format value", "", "needs --to"),
        ("8 --from a1 --to b2 --holes-at b2", "", "is a hole"),
        ("--batch", "1 1 2 2\n", "BOARD on the command line"),
        ("8 --batch", "1 1 9 9\n", "line 1"),
        ("8 --batch", "1 1 2\n", "3 words"),
        ("8 --batch", "2\n", "number of cases as 2"),
        ("- --batch", "..\n", "put the board in a file"),
    ],
)
def test_bad_input(bishops, arguments, lines, words):
    assert words in bishops.error("route", *arguments.split(), stdin=lines)
