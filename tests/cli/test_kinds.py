"""`count --of KIND` and `list --of KIND`."""

import random
import re

import pytest


@pytest.mark.parametrize(
    ("kind", "total"),
    [
        ("maximal", 1400),
        ("dominating", 4103802933),
        ("total-dominating", 3855890801),
        ("minimal-dominating", 18167),
        ("connected-dominating", 3695526272),
    ],
)
def test_totals_of_the_chessboard(bishops, kind, total):
    assert bishops("count", 8, "--of", kind, "--total", "--color", "black") == f"{total}\n"
    assert bishops("count", 8, "--of", kind, "--total", "--double-check") == f"{total**2}\n"


def test_python_and_the_manual_list_every_kind(bishops, root):
    refusal = bishops.error("count", 4, "--of", "?")
    types = (root / "python/bishops/_types.py").read_text()
    in_python = re.findall(r'"([a-z-]+)"', re.search(r"Kind\b.*?Literal\[(.*?)\]", types, re.S)[1])
    assert re.findall(r"[a-z-]{3,}", refusal[refusal.index("independent") :]) == in_python
    commands = (root / "docs/commands.md").read_text()
    for kind in in_python:
        assert f"| `{kind}`" in commands


def test_a_board_with_many_walls(bishops):
    chance = random.Random(1)
    grid = "".join("".join(chance.choices(".#", [65, 35], k=40)) + "\n" for _ in range(40))
    total = int(bishops("count", "-", "--of", "dominating", "--total", stdin=grid))
    lines = bishops("count", "-", "--of", "dominating", "--mod", 1_000_003, stdin=grid).splitlines()
    assert len(lines) == grid.count(".") + 1
    assert sum(int(line.split()[1]) for line in lines) % 1_000_003 == total % 1_000_003
    # A graph's dominating sets are odd in number.
    assert total % 2 == 1


@pytest.mark.parametrize("algorithm", ["general", "tree", "exhaustive"])
def test_a_forced_method_is_the_one_that_runs(bishops, algorithm):
    count = ("--of", "minimal-dominating", "--total", "--color", "black", "--algorithm", algorithm)
    assert bishops("count", 6, *count) == bishops("count", 6, *count[:-2])
    # Only the scan reaches this board.
    assert "out of reach" in bishops.error("count", 150, *count, status=3)


def test_a_line_for_each_size(bishops):
    assert bishops("count", 2, "--of", "dominating") == "0 0\n1 0\n2 4\n3 4\n4 1\n"
    assert bishops("count", 2, "--of", "dominating", "--mod", 2) == "0 0\n1 0\n2 0\n3 0\n4 1\n"
    assert bishops("count", 1, "--of", "total-dominating") == "0 0\n"


def test_the_least_size_is_counted_and_listed(bishops):
    assert bishops("count", 8, "--of", "dominating", "-k", "min") == "11664\n"
    lines = bishops("list", 8, "--of", "dominating", "-k", "min").splitlines()
    assert len(lines) == len(set(lines)) == 11664
    assert {len(line.split()) for line in lines} == {8}


def test_only_maximal_placements_refuse_bishops_that_attack(bishops):
    grid = "B..\n.B.\n...\n"
    assert bishops("count", "-", "--of", "dominating", "-k", "min", stdin=grid) == "6\n"
    assert "attack" in bishops.error("count", "-", "--of", "maximal", stdin=grid)


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ("count 100 --of connected-dominating --total", "reaches n = "),
        ("count 30x75 --of dominating --total", "out of reach"),
        ("list 30x75 --of maximal", "out of reach"),
        ("count 8 --of dominating --up-to-symmetry --algorithm exhaustive", "30 million"),
    ],
)
def test_refusals_state_the_limit(bishops, arguments, limit):
    assert limit in bishops.error(*arguments.split(), status=3)
