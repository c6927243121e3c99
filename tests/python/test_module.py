import itertools
import json
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
from fractions import Fraction
from pathlib import Path

import networkx
import numpy
import pytest

import bishops as module
from bishops import Board, count


def test_counts():
    assert count(8, k=6) == 5599888
    assert count(30, 9, double_check=True) == 198564604657832714496
    assert count(8, "max", up_to_symmetry=True) == 36
    assert count(8, "min", of="dominating") == 11664
    assert count(8, color="black") == 9089
    assert module.count_by_size((2, 7)) == [1, 14, 79, 230, 367, 314, 130, 20, 1]
    assert module.sequence("A002465", 5) == [1, 1, 4, 26, 260]
    assert ("A002465", 0) in [entry[:2] for entry in module.catalogue()]
    assert sum(c * 8**i for i, c in enumerate(module.formula(6).even)) == Fraction(5599888)


def test_integers_of_any_size_and_type():
    assert count(3001, 3001) % 1000000007 == 979395699  # more digits than int() reads
    assert count(10**100, 1) == 10**200
    assert (
        count(numpy.int16(8), numpy.uint64(6), mod=numpy.int64(1000), threads=numpy.int8(1)) == 888
    )
    assert Board(5, walls=numpy.array([[3, 3]])).walls == [(3, 3)]

    class SageInteger:
        def __index__(self):
            return 8

    assert count(SageInteger(), SageInteger()) == 22522960


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: count(-1), module.BadInputError),
        (lambda: count(8, -1), ValueError),
        (lambda: count(8, "most"), module.BadInputError),
        (lambda: count(8.0), TypeError),
        (lambda: count(None), TypeError),
        (lambda: count(8, mod=0), module.BadInputError),
        (lambda: count(8, mod=2**64 + 5), module.BadInputError),
        (lambda: count(8, of="queens"), module.BadInputError),
        (lambda: count(8, color="red"), module.BadInputError),
        (lambda: count(8, totl=True), TypeError),
        (lambda: count(8, threads=2**32), module.BadInputError),
        (lambda: count("sphere:3"), module.BadInputError),
        (lambda: count(10**12, 10**12), module.SizeLimitError),
        (lambda: count(50000, 50000, time_limit=0.05), module.TimeLimitError),
        (lambda: Board(3, holes=[(4, 4)]), module.BadInputError),
        (lambda: Board(3, holes=[(1, 1, 0)]), module.BadInputError),
        (lambda: Board(3, holes=(1, 1)), TypeError),
        (lambda: module.parse_grid(b"\xff.\n"), module.BadInputError),
        (lambda: module.placements(8, "most"), module.BadInputError),
        (lambda: module.sequence("A000001", 1), module.BadInputError),
        (lambda: module.verify("{" * 1000), module.BadInputError),
    ],
)
def test_errors_are_exceptions(call, error):
    with pytest.raises(error):
        call()


def test_boards(root):
    board = Board("5", color="black", walls="c3")
    assert board == Board(5).with_walls([(3, 3)]).with_color("black") == eval(repr(board))
    assert {board} == {pickle.loads(pickle.dumps(board))}
    assert (board.sides, board.cell_count, board.has((3, 3))) == ((5, 5), 12, False)
    file = root / "tests/data/boards/mixed.txt"
    assert Board(file) == Board(str(file)) == Board(file.read_text())
    assert module.info(file).diagonals == 26
    graph = Board("cube:2").to_networkx()
    assert (0, 1, 1) in graph
    assert max(map(len, networkx.find_cliques(networkx.complement(graph)))) == 4


def test_answers(tmp_path):
    most = module.maximum("cuboid:6x6x9")
    assert most.size == len(most.cells) == module.maximum_size(most.board) == 12
    assert most == pickle.loads(pickle.dumps(most))
    assert "<svg" in most._repr_svg_() and "<svg" in most.board._repr_svg_()
    assert module.maximum(5000)._repr_svg_() is None
    assert module.maximum(3).certificate == [((1, 1), "down"), ((1, 3), "up")]
    (tmp_path / "most.json").write_text(most.write("json"))
    assert module.verify(most) and module.verify(tmp_path / "most.json")
    spoiled = {**json.loads(most.write("json")), "size": 13}
    assert not module.verify(spoiled)
    assert not module.verify(Board(3, bishops="a1 c3"))

    assert module.dominate(8, independent=True).size == module.domination_number(8) == 8
    assert module.dominate(1, total=True).cells is module.domination_number(1, total=True) is None
    tour = module.path(4, color="white", from_="a4")
    assert tour.cells[0] == (1, 1) and module.verify(tour)
    assert not module.path_exists(10**100, color="black", no_crossing=True)


def test_placements_are_lazy_and_samples_repeat(bishops):
    assert len(list(module.placements(8, "max", up_to_symmetry=True))) == 36
    assert [len(cells) for cells in itertools.islice(module.placements(30, 30), 3)] == [30] * 3
    drawn = module.sample(8, 8, seed=5)
    assert drawn.write("json") == bishops("sample", 8, "-k", 8, "--seed", 5, "--format", "json")
    assert len(set(itertools.islice(module.Sampler(2, 2, seed=1), 100))) == 4


def test_other_threads_run_and_ctrl_c_interrupts():
    # The signal comes from a Python thread, which can run only if the count lets go of the GIL.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            count(200000, 200000, mod=10**18, algorithm="recurrence", time_limit=30)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert count(8, 6) == 5599888


def test_the_wheel_brings_the_command_and_its_types(tmp_path):
    command = Path(sysconfig.get_path("scripts")) / "bishops"
    assert (
        subprocess.check_output([command, "--version"], text=True).split()[1] == module.__version__
    )
    (tmp_path / "use.py").write_text("import bishops\nname: str = bishops.count(8)\n")
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "use.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert 'expression has type "int"' in checked.stdout
