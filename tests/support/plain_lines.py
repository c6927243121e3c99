"""Rooks and the boards with a contour, cell by cell, with no code from the program."""

import itertools
from dataclasses import dataclass, field


def positions_of(name):
    shape, _, size = name.rpartition(":")
    numbers = [int(number) for number in size.replace("x", ",").split(",")]
    n = numbers[0]
    if shape == "cuboid":
        around = itertools.product(*(range(side + 2) for side in numbers))
        return [
            cell
            for cell in around
            if sum(at in (0, side + 1) for at, side in zip(cell, numbers, strict=True)) == 1
        ]
    rule = {
        "triangle": lambda r, c: r + c <= n + 1,
        "ferrers": lambda r, c: r <= len(numbers) and c <= numbers[r - 1],
        "diamond": lambda r, c: abs(r - n - 0.5) + abs(c - n - 0.5) <= n,
    }.get(shape, lambda r, c: r <= numbers[0] and c <= numbers[1])
    return [cell for cell in itertools.product(range(1, 20), repeat=2) if rule(*cell)]


def belts(positions, sides):
    """Each slice through a box meets its surface in a ring."""
    for axis, side in enumerate(sides):
        u, v = (other for other in range(3) if other != axis)
        for level in range(1, side + 1):
            ring = [cell for cell in positions if cell[axis] == level]
            yield (
                [cell for cell in ring if cell[u] == 0]
                + [cell for cell in ring if cell[v] == sides[v] + 1]
                + [cell for cell in ring[::-1] if cell[u] == sides[u] + 1]
                + [cell for cell in ring[::-1] if cell[v] == 0]
            )


@dataclass
class PlainBoard:
    name: str
    piece: str
    holes: list = field(default_factory=list)
    walls: list = field(default_factory=list)

    def arguments(self):
        words = [self.name, "--piece", self.piece]
        for option, cells in (("--holes-at", self.holes), ("--walls-at", self.walls)):
            if cells:
                words += [option, *(",".join(map(str, cell)) for cell in cells)]
        return words

    def cells(self):
        return [cell for cell in positions_of(self.name) if cell not in self.holes + self.walls]

    def tracks(self):
        """Lists of positions in their order; a ring goes round twice."""
        shape, _, size = self.name.rpartition(":")
        positions = positions_of(self.name)
        if shape == "cuboid":
            return [2 * ring for ring in belts(positions, list(map(int, size.split("x"))))]

        def grouped(key):
            return [[it for it in positions if key(it) == at] for at in {*map(key, positions)}]

        if self.piece == "bishop" and shape != "triangle":
            # A diagonal may leave a staircase and come back, and then it is two.
            return [
                [it for _, it in run]
                for track in grouped(sum) + grouped(lambda cell: cell[0] - cell[1])
                for _, run in itertools.groupby(enumerate(track), lambda it: it[1][0] - it[0])
            ]
        rows, columns = sorted(grouped(lambda it: it[0])), grouped(lambda it: it[1])
        if shape in ("mobius", "klein"):
            rows = [row + mirrored for row, mirrored in zip(rows, rows[::-1], strict=True)]
        if shape in ("cylinder", "mobius", "torus", "klein"):
            rows = [2 * row for row in rows]
        return rows + [(2 if shape in ("torus", "klein") else 1) * column for column in columns]

    def attacks(self):
        reach = {cell: set() for cell in self.cells()}
        for track in self.tracks():
            for _, run in itertools.groupby(track, lambda cell: cell in self.walls):
                for one, other in itertools.permutations({*run} & reach.keys(), 2):
                    reach[one].add(other)
        return reach


def random_board(chance, most_cells):
    while True:
        a, b, c = (chance.randint(1, 4) for _ in range(3))
        name, piece = chance.choice(
            [(f"{shape}{a}x{b}", "rook") for shape in ("", "cylinder:", "mobius:", "torus:")]
            + [(f"klein:{a}x{b}", "rook"), (f"cuboid:{a}x{b}x{c}", "rook")]
            + [(f"triangle:{a + 1}", "bishop")]
            + [(f"ferrers:{a + b},{a + 1},{a},1", piece) for piece in ("rook", "bishop")]
            + [(f"diamond:{1 + a % 2}", piece) for piece in ("rook", "bishop")]
        )
        positions = positions_of(name)
        marked = chance.sample(positions, min(len(positions) - 1, chance.choice([0, 0, 1, 3])))
        walls = chance.randint(0, len(marked))
        if len(positions) - len(marked) <= most_cells:
            return PlainBoard(name, piece, marked[walls:], marked[:walls])
