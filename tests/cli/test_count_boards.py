"""`count` on boards that are not regular squares, and up to symmetry."""

import pytest


def test_counts_a_grid_by_size(bishops):
    assert bishops("count", "-", stdin="B..\n.#.\n..o\n").split()[:6] == list("001126")


def test_options_combine(bishops):
    question = ("count", "7x10", "-k", 6, "--color", "black", "--up-to-symmetry")
    exact = int(bishops(*question, "--algorithm", "exhaustive"))
    assert int(bishops(*question, "--double-check")) == exact
    assert int(bishops(*question, "--mod", 1000)) == exact % 1000


def test_maximum_up_to_symmetry(bishops):
    question = ("-k", "max", "--up-to-symmetry")
    assert [int(bishops("count", n, *question)) for n in range(2, 9)] == [1, 2, 3, 6, 10, 20, 36]
    n, mod = 10**18, 10**9 + 8
    expected = (pow(2, n - 3, mod) + pow(2, (n - 1) // 2 - 1, mod)) % mod
    assert int(bishops("count", n, *question, "--mod", mod)) == expected


def test_refusals_say_why(bishops):
    assert "out of reach" in bishops.error("count", "120x197", "--total", status=3)
    assert "shifts" in bishops.error("count", "torus:999x999", "--up-to-symmetry", status=3)


@pytest.mark.parametrize(
    "question",
    ["20x1e5 -k 2000", "cylinder:30x8e5 --total", "klein:6e5x6e5", "20x1e18 --total --mod 7"],
)
def test_a_refusal_does_not_wait_for_a_whole_plan(bishops, question):
    """Planning any of these to the end would reach the time limit, whose message differs."""
    error = bishops.error("count", *question.split(), "--time-limit", 20, status=3)
    assert "out of reach" in error
