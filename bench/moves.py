"""`attacks`, `route` and `puzzle`, the first two beside programs written for that one job."""

import random

from harness import (
    compile_peer,
    duration,
    heading,
    measure,
    ours,
    ratio,
    require_equal,
    row,
    scratch,
)


def compare(work: str, our_seconds: float, peer_seconds: float) -> None:
    row(work, duration(our_seconds), duration(peer_seconds), ratio(peer_seconds, our_seconds))


def attacks() -> None:
    side, chance = 10**6, random.Random(1)
    cells = scratch("bishops.txt")
    places = chance.sample(range(side * side), 200_000)
    cells.write_text("".join(f"{at // side + 1} {at % side + 1}\n" for at in places))
    run = ours("attacks", side, "--bishops-at", f"@{cells}")
    peer = measure([compile_peer("attacks_prefix.cpp", "attacks_prefix"), side], stdin=cells)
    require_equal("attacks", run.output.split()[1::6], peer.output.split())
    compare("`attacks`: 200,000 bishops on 10^6×10^6", run.seconds, peer.seconds)


def route(percent: int) -> None:
    grid = scratch("route.txt")
    ours("random", 1500, "--wall-share", f"{percent}%", "--seed", 1, "-o", grid, repeats=1)
    rows = grid.read_text().split()
    first, last = ([at for at in range(1500) if rows[at][at] == "."][i] + 1 for i in (9, -9))
    ends = ["--from", f"{first},{first}", "--to", f"{last},{last}"]
    run = ours("route", grid, *ends, "--format", "value")
    peer = measure(
        [compile_peer("route_bfs.cpp", "route_bfs"), first, first, last, last], stdin=grid
    )
    require_equal("route", run.output, peer.output)
    compare(
        f"`route`: {run.output} moves on 1500×1500, {percent}% walls", run.seconds, peer.seconds
    )


def puzzles() -> None:
    heading("Goal", "8×8", "8×8 with `--difficulty`", "Largest side", "Its time")
    for goal, largest in [("max", 20), ("dominate", 14), ("tour", 16)]:
        runs = [
            ours("puzzle", side, "--goal", goal, "--seed", 1, "--quiet", *more)
            for side, more in [(8, []), (8, ["--difficulty", "hard"]), (largest, [])]
        ]
        times = [duration(run.seconds) for run in runs]
        row(f"`{goal}`", *times[:2], largest, times[2])


def main() -> None:
    heading("Work", "bishops", "Peer", "Ratio")
    attacks()
    route(5)
    route(30)
    puzzles()
