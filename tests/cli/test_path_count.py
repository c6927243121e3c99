"""`path --count`."""

import json

import pytest

TOURS = ["path", 6, "--color", "black", "--count", "--closed"]


def test_directions_lengths_and_residues(bishops):
    tours = int(bishops(*TOURS))
    assert int(bishops(*TOURS, "--directed")) == 2 * tours
    assert int(bishops(*TOURS, "-k", 18)) == tours
    assert int(bishops(*TOURS, "--mod", 1000)) == tours % 1000
    assert int(bishops(*TOURS, "--total")) == sum(int(bishops(*TOURS, "-k", k)) for k in range(19))


def test_given_ends_share_out_the_paths(bishops):
    paths = ["path", 4, "--color", "black", "--count"]
    cells = [
        f"{row},{column}" for row in range(1, 5) for column in range(1, 5) if (row + column) % 2
    ]
    from_each = [int(bishops(*paths, "--from", cell)) for cell in cells]
    assert sum(from_each) == int(bishops(*paths, "--directed")) > 0
    to_each = [int(bishops(*paths, "--from", cells[0], "--to", cell)) for cell in cells[1:]]
    assert sum(to_each) == from_each[0]


def test_both_colours_have_only_shorter_paths(bishops):
    assert bishops("path", 8, "--count") == "0\n"
    assert bishops("path", 3, "--count", "-k", 2) == "10\n"
    assert "single cell" in bishops.run("path", 3, "--count", "-k", 1).stderr


def test_json_holds_the_question(bishops):
    answer = json.loads(bishops(*TOURS, "-k", 4, "--mod", 7, "--format", "json"))
    assert answer["problem"] == "count-paths"
    assert (answer["closed"], answer["directed"], answer["k"], answer["mod"]) == (
        True,
        False,
        "4",
        "7",
    )
    assert answer["count"] + "\n" == bishops(*TOURS, "-k", 4, "--mod", 7)


def test_a_table_has_the_single_counts(bishops):
    table = bishops("path", "3xn", "--count", "-k", "n", "--for", "n=2..5", "--format", "value")
    assert table == "".join(bishops("path", f"3x{n}", "--count", "-k", n) for n in range(2, 6))


def test_an_estimate_gives_the_refusal(bishops):
    arguments = ["path", 13, "--color", "black", "--count"]
    estimate = json.loads(bishops(*arguments, "--estimate", "--format", "json"))
    assert estimate["method"] == "fragments on diagonals"
    assert "out of reach" in estimate["refusal"]
    assert "out of reach" in bishops.error(*arguments, status=3)


def test_a_count_goes_on_in_slices(bishops):
    arguments = ["path", "4x600", "--color", "black", "--count", "--total", "--checkpoint", "saved"]
    expected = bishops(*arguments[:-2])
    status = bishops.shell(f"bishops {' '.join(arguments)} --time-limit 0.05 >&2; echo $?").stdout
    assert status in ("0\n", "3\n")
    assert bishops(*arguments) == expected
    assert "holds the answer" in bishops.run(*arguments).stderr
    assert "another question" in bishops.error(*arguments, "--closed")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--directed", "add --count"),
        ("--count -k 3 --total", "--total"),
        ("--count -k max", "-k"),
        ("--count --format svg", "text, value or json"),
        ("--count --bishops-at 1,1", "bishop"),
        ("--count --from 9,9", "9"),
    ],
)
def test_bad_input(bishops, arguments, words):
    assert words in bishops.error("path", 4, *arguments.split())
