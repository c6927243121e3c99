"""Rooks on 0/1 matrices: `permanents [ryser|pari|sage|reach|bishops]...`."""

import math
import random
from collections.abc import Callable
from pathlib import Path

import harness
from harness import PROGRAM, duration, heading, measure, ours, ratio, require_equal, row

MATRIX = ("-", "--piece", "rook", "--free", "1", "--holes", "0")


def matrix_file(side: int, entry: Callable[[int, int], bool]) -> Path:
    path = harness.scratch("matrix.txt")
    rows = ("".join(str(int(entry(i, j))) for j in range(side)) for i in range(side))
    path.write_text("\n".join(rows) + "\n")
    return path


def random_matrix(side: int, percent: int = 50) -> Path:
    chance = random.Random(side)
    return matrix_file(side, lambda _i, _j: 100 * chance.random() < percent)


def menage_matrix(side: int) -> Path:
    return matrix_file(side, lambda i, j: (j - i) % side > 1)


def ryser() -> None:
    peer = harness.compile_peer("ryser.cpp", "ryser", "-O3")
    heading("Matrix", "bishops", "On one thread", "Ryser's formula", "Ratio", "On one thread")
    for side, percent in ((26, 50), (26, 25), (26, 75), (30, 50)):
        matrix = random_matrix(side, percent)
        us = ours("count", *MATRIX, "-k", side, stdin=matrix)
        alone = ours("count", *MATRIX, "-k", side, "--threads", 1, stdin=matrix)
        them = measure([peer], stdin=matrix)
        require_equal("the permanent", us.output, them.output)
        times = (duration(run.seconds) for run in (us, alone, them))
        ratios = (ratio(them.seconds, run.seconds) for run in (us, alone))
        row(f"{side}×{side}, {percent}% ones", *times, *ratios)


def pari() -> None:
    heading("Matrix", "bishops", "`matpermanent`", "Ratio")
    for side in (22, 26):
        matrix = random_matrix(side)
        entries = ";".join(map(",".join, matrix.read_text().split()))
        script = harness.scratch("permanent.gp")
        script.write_text(f"print(matpermanent([{entries}]))\n")
        us = ours("count", *MATRIX, "-k", side, stdin=matrix)
        them = measure(["gp", "-q"], stdin=script)
        require_equal("the permanent", us.output, them.output)
        times = (duration(run.seconds) for run in (us, them))
        row(f"{side}×{side}", *times, ratio(them.seconds, us.seconds))


def sage() -> None:
    heading("Matrix", "bishops", "`rook_vector`", "Ratio")
    for name, side, make in (("Random", 16, random_matrix), ("Ménage", 200, menage_matrix)):
        matrix = make(side)
        us = ours("count", *MATRIX, stdin=matrix)
        peer = measure(harness.python_peer("rooks_sage.py"), repeats=1, stdin=matrix)
        seconds, *counts = peer.output.split()
        require_equal("the rook vector", us.output.split()[1::2], counts)
        times = (duration(us.seconds), duration(float(seconds)))
        row(f"{name}, {side}×{side}", *times, ratio(float(seconds), us.seconds))


def reach() -> None:
    def report(name: str, *words: str | int, matrix: Path | None = None) -> None:
        method = ours("count", *words, "--estimate", stdin=matrix).output.splitlines()[0]
        seconds = ours("count", *words, stdin=matrix).seconds
        row(name, method.removeprefix("method: "), duration(seconds))

    heading("Work", "Method", "Time")
    report("Every k, random 24×24", *MATRIX, matrix=random_matrix(24))
    report("Permanent, random 36×36", *MATRIX, "-k", 36, matrix=random_matrix(36))
    report("Permanent, ménage, n = 1000", *MATRIX, "-k", 1000, matrix=menage_matrix(1000))
    report("Every k, ménage, n = 1000", *MATRIX, matrix=menage_matrix(1000))
    coprime = matrix_file(50, lambda i, j: math.gcd(i + 1, j + 1) == 1)
    report("Permanent, coprime 50×50", *MATRIX, "-k", 50, matrix=coprime)
    report("`triangle:3000 --total`", "triangle:3000", "--total")


def bishops() -> None:
    heading("Board", "bishops", "`--algorithm dense`", "Ratio")
    for side in (24, 26):
        # On a diamond all the diagonals of a colour cross, so holes leave a random matrix.
        board = harness.scratch("diamond.txt")
        holes = ours("random", f"diamond:{side}", "--hole-share", "0.5", "--seed", 1, repeats=1)
        board.write_text(holes.output)
        command: harness.Command = [PROGRAM, "count", board, "-k", "max"]
        us, table = harness.in_turns(command, [*command, "--algorithm", "dense"])
        times = (duration(run.seconds) for run in (us, table))
        row(f"`diamond:{side}`, half holes", *times, ratio(table.seconds, us.seconds))


def main() -> None:
    harness.run_parts(ryser=ryser, pari=pari, sage=sage, reach=reach, bishops=bishops)
