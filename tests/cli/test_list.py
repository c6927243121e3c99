import json
import subprocess


def test_lists_in_lexicographic_order(bishops):
    assert bishops("list", 2, "-k", 2) == "1,1 1,2\n1,1 2,1\n1,2 2,2\n2,1 2,2\n"


def test_without_k_lists_every_size_from_the_empty_placement(bishops):
    assert bishops("list", "1x2") == "\n1,1\n1,2\n1,1 1,2\n"


def test_lines_are_distinct_and_as_many_as_counted(bishops):
    for question in [("3x11", "-k", 3), ("cube:2", "-k", "max"), (5, "-k", 4, "--color", "white")]:
        lines = bishops("list", *question).splitlines()
        assert len(set(lines)) == len(lines) == int(bishops("count", *question))


def test_maximum_placements_up_to_symmetry(bishops):
    assert len(bishops("list", 8, "-k", "max", "--up-to-symmetry").splitlines()) == 36


def test_limit(bishops):
    assert len(bishops("list", 100, "-k", "max", "--limit", 3).splitlines()) == 3
    assert bishops("list", 8, "-k", 8, "--limit", 0) == ""


def test_every_format_can_be_read_back(bishops):
    question = ("list", 4, "-k", 5, "--bishops-at", "a1", "--limit", 2)
    cells = bishops(*question).splitlines()[1]
    answer = bishops(*question, "--format", "json").splitlines()[1]
    fen = bishops(*question, "--format", "fen").splitlines()[1]
    assert "4,1" in cells
    assert " ".join(f"{r},{c}" for r, c in json.loads(answer)["cells"]) == cells
    bishops("verify", "-", stdin=answer)
    assert bishops("list", f"fen:{fen}", "-k", "min") == cells + "\n"
    assert bishops("list", 4, "--bishops-at", cells, "-k", "min") == cells + "\n"


def test_says_so_when_there_is_none(bishops):
    result = bishops.run("list", 8, "-k", 15)
    assert result.stdout == ""
    assert "no such placement" in result.stderr


def test_ends_quietly_when_the_pipe_closes(bishops):
    command = [bishops.path, "list", "30", "-k", "20"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"1,1 1,2 ")
        process.stdout.close()
        assert process.wait(timeout=20) == 0
        assert process.stderr.read() == b""


def test_bad_input(bishops):
    assert "max or min" in bishops.error("list", 8, "-k", "most")
    assert "attack" in bishops.error("list", 4, "--bishops-at", "1,1 2,2")
    assert "cells" in bishops.error("list", "1e6", "-k", 2, status=3)
