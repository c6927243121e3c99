"""A board's cells, diagonals and one-cell moves, found by walking."""

from functools import cached_property
from itertools import product

from reader import Edge, Json, require

Cell = tuple[int, ...]
Heading = tuple[Cell, Cell]  # a cell, and a step of ±1 along the two axes of its face
MOST_CELLS = 25_000_000


def row_spans(contour: str, numbers: list[int]) -> list[range]:
    """The columns of each row."""
    if contour == "ferrers":
        require(min(numbers) >= 1, "a row is empty")
        return [range(1, length + 1) for length in numbers]
    (size,) = numbers
    require(0 <= size <= MOST_CELLS**0.5, "the board is too large for this checker")
    if contour == "triangle":
        return [range(1, length + 1) for length in range(size, 0, -1)]
    upper = [range(size - row, size + row + 2) for row in range(size)]
    return upper + upper[::-1]


class Board:
    def __init__(self, fields: Json) -> None:
        marks = ("holes", "walls", "bishops", "absent")
        require(set(fields) <= {"shape", "piece", "color", *marks}, "unknown board")
        shape, _, sides = fields["shape"].rpartition(":")
        self.spans: list[range] | None = None
        if shape in ("triangle", "ferrers", "diamond"):
            self.spans = row_spans(shape, [int(number) for number in sides.split(",")])
            sides = f"{len(self.spans)}x{max((span[-1] for span in self.spans), default=0)}"
        piece = fields.get("piece", "bishop")
        require(piece == "bishop" or (piece == "rook" and shape != "triangle"), "unknown piece")
        self.is_straight = piece == "rook" or shape == "triangle"
        self.shape: str = {"": "rectangle", "cube": "cuboid"}.get(shape, shape)
        if self.spans is not None:
            self.shape = "rectangle"
        self.sides = [int(side) for side in sides.split("x")]
        axes = 3 if self.shape == "cuboid" else 2
        self.sides *= axes if len(self.sides) == 1 else 1
        glued = self.shape in ("cylinder", "mobius", "torus", "klein")
        require(glued or self.shape in ("rectangle", "cuboid"), "unknown shape")
        require(len(self.sides) == axes, "the shape has the wrong number of sides")
        require(min(self.sides) >= (self.shape != "rectangle"), "a side is too small")
        self.is_twisted = self.shape in ("mobius", "klein")
        self.is_rimless = self.shape in ("torus", "klein")
        self.color: str | None = fields.get("color")
        require(self.color in (None, "black", "white"), "unknown colour")
        require(self.color is None or self.keeps_colors(), "diagonals change colour on this board")
        self.holes, self.walls, self.placed, absent = (
            set(map(tuple, fields.get(mark, []))) for mark in marks
        )
        self.walls |= absent
        has_marks = self.holes or self.walls or self.placed
        self.is_regular = not (has_marks or self.is_straight or self.spans is not None)

    def is_open(self, cell: Cell) -> bool:
        """Whether lines pass there."""
        return cell not in self.walls and (self.spans is None or cell[1] in self.spans[cell[0] - 1])

    def keeps_colors(self) -> bool:
        rows, columns = self.sides[:2]
        if self.is_straight:
            return False
        if self.shape in ("rectangle", "cuboid"):
            return self.shape == "rectangle"
        if rows == 1 and not self.is_rimless:
            return True
        over_the_seam = (rows + 1 + columns if self.is_twisted else columns) % 2 == 0
        return over_the_seam and not (self.is_rimless and rows % 2)

    def has_color(self, cell: Cell) -> bool:
        is_black = (self.sides[0] - cell[0] + cell[1]) % 2 == 1
        return self.color is None or is_black == (self.color == "black")

    @cached_property
    def cells(self) -> list[Cell]:
        """In ascending order."""
        inside = [range(1, side + 1) for side in self.sides]
        faces = [inside]
        if self.shape == "cuboid":
            ends = [range(0, side + 2, side + 1) for side in self.sides]
            faces = [[*inside[:axis], ends[axis], *inside[axis + 1 :]] for axis in range(3)]
        a, b, *c = self.sides
        area = 2 * (a * b + (a + b) * c[0]) if c else a * b
        require(area <= MOST_CELLS, "the board is too large for this checker")
        positions = (cell for face in faces for cell in product(*face) if self.is_open(cell))
        return sorted(cell for cell in positions if cell not in self.holes and self.has_color(cell))

    @cached_property
    def index(self) -> dict[Cell, int]:
        return {cell: index for index, cell in enumerate(self.cells)}

    def headings(self, cell: Cell) -> list[Heading]:
        """Down, up, and then those two reversed."""
        row, column = (axis for axis, side in enumerate(self.sides) if 1 <= cell[axis] <= side)
        strides = ((1, 0), (0, 1)) if self.is_straight else ((1, 1), (1, -1))
        steps = ({row: way * x, column: way * y} for way in (1, -1) for x, y in strides)
        return [(cell, tuple(step.get(axis, 0) for axis in range(len(cell)))) for step in steps]

    def slope(self, heading: Heading) -> int:
        """0 for down, and 1 for up."""
        if self.is_straight:
            return self.headings(heading[0]).index(heading) % 2
        return int(sum(heading[1]) == 0)

    def advance(self, heading: Heading) -> Heading | None:
        """One cell on, whatever the marks. None at a rim, or at a corner of the box."""
        cell, step = [a + b for a, b in zip(*heading, strict=True)], list(heading[1])
        off = [
            axis for axis, way in enumerate(step) if way and not 1 <= cell[axis] <= self.sides[axis]
        ]
        if off and (self.shape == "rectangle" or (self.shape == "cuboid" and len(off) == 2)):
            return None
        if off and self.shape == "cuboid":
            normal = next(a for a, side in enumerate(self.sides) if heading[0][a] in (0, side + 1))
            step[off[0]], step[normal] = 0, 1 if cell[normal] == 0 else -1
            cell[normal] += step[normal]
        elif off:
            if 0 in off and not self.is_rimless:
                return None
            if 1 in off and self.is_twisted:
                cell[0], step[0] = self.sides[0] + 1 - cell[0], -step[0]
            cell = [(at - 1) % side + 1 for at, side in zip(cell, self.sides, strict=True)]
        return tuple(cell), tuple(step)

    @cached_property
    def graph(self) -> tuple[int, list[Edge]]:
        """The number of diagonals, and each cell's down and up diagonal."""
        number: dict[tuple[Cell, int], int] = {}
        diagonals = 0
        for cell, slope in product(self.cells, (0, 1)):
            if (cell, slope) in number:
                continue
            for start in self.headings(cell)[slope::2]:
                at: Heading | None = start
                while at and self.is_open(at[0]):
                    number[at[0], self.slope(at)] = diagonals
                    if (at := self.advance(at)) == start:
                        break
            diagonals += 1
        return diagonals, [(number[cell, 0], number[cell, 1]) for cell in self.cells]

    @cached_property
    def moves(self) -> list[tuple[Edge, Cell]]:
        """Each one-cell move once, with the corner of the grid that it passes."""
        require(not self.is_straight, "moves along rows and columns never cross")
        moves = []
        for index, cell in enumerate(self.cells):
            for heading in self.headings(cell):
                target = self.advance(heading)
                if target and self.index.get(target[0], -1) > index:
                    moves.append(((index, self.index[target[0]]), self.corner(heading)))
        return moves

    def corner(self, heading: Heading) -> Cell:
        corner = [
            min(at - (way < 0), side) for at, way, side in zip(*heading, self.sides, strict=True)
        ]
        if self.shape not in ("rectangle", "cuboid") and corner[1] == self.sides[1]:
            corner = [self.sides[0] - corner[0] if self.is_twisted else corner[0], 0]
        if self.is_rimless:
            corner[0] %= self.sides[0]
        return tuple(corner)
