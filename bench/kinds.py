"""`count --of KIND`: square boards, boards with walls, other boards, and Graphillion's ZDDs."""

import itertools
import random
from pathlib import Path

from harness import (
    PROGRAM,
    Command,
    duration,
    heading,
    measure,
    ours,
    python_peer,
    ratio,
    released_program,
    require_equal,
    row,
    scratch,
)

REACH = [
    ("maximal", "--total", [400, 4000]),
    ("maximal", "", [200, 400]),
    ("dominating", "--total", [200, 1000]),
    ("dominating", "", [40, 120]),
    ("total-dominating", "--total", [60, 300]),
    ("total-dominating", "", [40, 70]),
    ("minimal-dominating", "--total", [20, 200]),
    ("minimal-dominating", "", [20, 80]),
    ("connected-dominating", "--total", [20, 52]),
    ("connected-dominating", "", [20, 30]),
    ("irredundant", "--total", [100]),
    ("irredundant", "", [100]),
    ("maximal-irredundant", "--total", [20]),
    ("maximal-irredundant", "", [20]),
    ("minimal-total-dominating", "--total", [25]),
    ("minimal-total-dominating", "", [25]),
    ("connected", "--total", [45]),
    ("connected", "", [30]),
]

OTHER_BOARDS = [
    "count klein:24x24 --of dominating",
    "count 16x24 --of maximal --total",
    "count 8x12 --of minimal-dominating",
    "count torus:12x12 --of connected-dominating",
    "count 6x300 --of total-dominating -k min",
    "count cube:4 --of total-dominating",
    "count 8 --of maximal --total --up-to-symmetry",
    "list 8 --of dominating -k min",
]

MOD = "--mod 1000000007"
WALL_QUERIES = [f"--total {MOD}", "--total", "-k min", MOD]
# Slower work is left out, so that the page stays quick to measure.
WORK_LIMIT = "--work-limit 5"
WALL_BOARDS = [(60, 30), (100, 38), (300, 38)]
KINDS = ["maximal", "dominating", "total-dominating", "minimal-dominating", "connected-dominating"]

PEER_BOARDS = [
    ("maximal", 14, 14),
    ("dominating", 13, 13),
    ("total-dominating", 11, 11),
    ("minimal-dominating", 11, 11),
    ("connected-dominating", 11, 11),
    ("dominating", 10, 14),
    ("minimal-dominating", 7, 10),
]


def reach() -> None:
    heading("Kind", "Sizes", "n", "Time")
    for kind, option, sides in REACH:
        for side in sides:
            run = ours("count", side, "--of", kind, *option.split(), repeats=2)
            sizes = "total" if option else "every k"
            row(f"`{kind}`", sizes, side, duration(run.seconds))


def walled_grid(side: int, percent: int) -> Path:
    """A cell that is left alone becomes a wall too, since it would rule out total domination."""
    chance = random.Random(1)
    cells = list(itertools.product(range(side), repeat=2))
    free = {cell for cell in cells if chance.random() >= percent / 100}
    steps = list(itertools.product((-1, 1), repeat=2))
    kept = {(y, x) for y, x in free if any((y + dy, x + dx) in free for dy, dx in steps)}
    path = scratch(f"kinds-{side}-{percent}.txt")
    lines = ("".join("." if (y, x) in kept else "#" for x in range(side)) for y in range(side))
    path.write_text("".join(line + "\n" for line in lines))
    return path


def boards_with_walls() -> None:
    heading("Board", "Kind", "Total, mod", "Total", "`-k min`", "Every k, mod")
    for (side, percent), kind in itertools.product(WALL_BOARDS, KINDS):
        count: Command = [
            PROGRAM,
            "count",
            walled_grid(side, percent),
            "--of",
            kind,
            *WORK_LIMIT.split(),
        ]
        runs = [measure([*count, *query.split()], repeats=1) for query in WALL_QUERIES]
        times = [duration(run.seconds) if run.finished else "" for run in runs]
        row(f"{side}×{side}, {percent}%", f"`{kind}`", *times)


def other_boards() -> None:
    heading("Command", "Time", "First release")
    for command in OTHER_BOARDS:
        run = ours(*command.split(), repeats=3)
        released = measure([released_program(), *command.split()], repeats=3)
        require_equal(command, run.output, released.output)
        row(f"`{command}`", duration(run.seconds), duration(released.seconds))


def beside_graphillion() -> None:
    heading("Kind", "Black cells of", "bishops", "Graphillion", "Ratio")
    for kind, rows, columns in PEER_BOARDS:
        board = f"{rows}x{columns}"
        run = ours("count", board, "--color", "black", "--of", kind, "--total")
        peer = measure(python_peer("kinds_graphillion.py", kind, rows, columns), repeats=1)
        answer, counting = peer.output.split()
        require_equal(f"{kind} on {board}", run.output, answer)
        seconds = float(counting)
        row(
            f"`{kind}`",
            board,
            duration(run.seconds),
            duration(seconds),
            ratio(seconds, run.seconds),
        )


def main() -> None:
    reach()
    boards_with_walls()
    other_boards()
    beside_graphillion()
