"""`verify --answer`, and the checker of examples/."""

import json
import os
import subprocess

import pytest


def judged(bishops, board, claim, answer, *more, status):
    return bishops(
        "verify", board, "--answer", "-", "--claim", claim, *more, stdin=answer, status=status
    )


@pytest.mark.parametrize(
    "answer",
    [
        "1 1\n1 2\n1 3\n3 2\n",
        "4\r\n1 1\r\n1 2\r\n1 3\r\n3 2\r\n",
        "a3 b3 c3 b1\n",
        "BBB\n...\n.B.\n",
        "3 B B B\n2 . . .\n1 . B .\n  a b c\n",
        "BBB/3/1B1\n",
        "bbb/3/1b1 w - - 0 1\n",
    ],
)
def test_every_form_of_an_answer(bishops, answer):
    assert judged(bishops, 3, "max", answer, status=0).startswith("accepted\n")
    assert "But 3 would do" in judged(bishops, 3, "dominate", answer, status=1)


def test_symbols_and_numbers_from_zero(bishops):
    judged(bishops, 2, "max", "xx\n--\n", "--bishops", "x", "--free", "-", status=0)
    judged(bishops, 2, "max", "1 1\n0 0\n", "--bishops", "1", "--free", "0", status=0)
    judged(bishops, 2, "max", "0 0\n0 1\n", "--zero-based", status=0)
    assert "[0, 0] is not on the board" in judged(bishops, 2, "max", "0 0\n0 1\n", status=1)


def test_a_rejection_shows_why(bishops):
    assert "*B  .  ." in judged(bishops, 3, "independent", "1 1\n3 3\n", status=1)
    assert "none attacks [2, 1]" in judged(bishops, 3, "dominating", "2 2\n", status=1)
    assert "But there is room for 4.\n1,1 1,2 1,3 3,2\n" in judged(bishops, 3, "max", "", status=1)
    found = json.loads(judged(bishops, 3, "maximal", "1 1\n3 3\n", "--format", "json", status=1))
    assert (found["holds"], found["culprits"]) == (False, [[1, 1], [3, 3]])
    assert 'class="highlights"' in judged(bishops, 3, "max", "a1 c3", "--format", "svg", status=1)


def test_claims_are_narrowed_by_the_options_of_the_solvers(bishops):
    assert "No bishop attacks" in judged(bishops, 3, "dominate", "a2 b2 c2", "--total", status=1)
    tour = ". 1 .\n2 . 4\n. 3 .\n"
    judged(bishops, 3, "tour", tour, "--no-crossing", status=0)
    assert "not at [2, 1]" in judged(bishops, 3, "path", tour, "--from", "2,1", status=1)
    judged(bishops, 3, "tour", "IMPOSSIBLE\n", "--color", "black", status=0)


def test_a_claim_alone_judges_the_bishops_of_the_board(bishops):
    assert "room for 4" in bishops("verify", "fen:3/1B1/3", "--claim", "max", status=1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("3 --answer -", "needs --claim"),
        ("3 --claim tour", "--answer is missing"),
        ("3 --answer - --claim max --total", "--total is for --claim dominate"),
        ("- --answer - --claim max", "only once"),
        ("3 --answer missing.txt --claim max", "missing.txt"),
    ],
)
def test_bad_input(bishops, arguments, words):
    assert words in bishops.error("verify", *arguments.split())


@pytest.mark.parametrize(
    ("output", "status"),
    [("2\n1 1\n1 2\n", 0), ("1\n1 1\n", 1), ("2\n1 1\n7 7\n", 1), ("2\n1\n", 2)],
)
def test_the_example_checker(bishops, root, output, status):
    (bishops.folder / "input").write_text("2 2\n..\n..\n")
    (bishops.folder / "output").write_text(output)
    run = subprocess.run(
        [root / "examples/checker.sh", "input", "output"],
        cwd=bishops.folder,
        env={**os.environ, "BISHOPS": str(bishops.path)},
        capture_output=True,
    )
    assert run.returncode == status and run.stderr
