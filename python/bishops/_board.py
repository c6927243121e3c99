"""Boards, and the ways to name one."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, Union, cast

from . import _native
from ._errors import BadInputError, SizeLimitError
from ._reading import (
    MARKS,
    as_bytes,
    as_list,
    deliver,
    read_cell_list,
    read_cells,
    read_grid,
    symbol_strings,
)
from ._types import (
    Attacks,
    Cell,
    CellLike,
    CellsLike,
    Color,
    GridLike,
    Options,
    Piece,
    Remark,
    Symbols,
)

if TYPE_CHECKING:
    import networkx
    from typing_extensions import Unpack

BoardLike = Union["Board", SupportsIndex, tuple[SupportsIndex, SupportsIndex], GridLike]


def svg_if_small(
    drawn: _native.Answer | _native.CellMap | _native.Puzzle | _native.Route,
) -> str | None:
    """Jupyter falls back on the text when there is no figure."""
    try:
        return drawn.write("svg", {})
    except SizeLimitError:
        return None


def _native_or_grid(
    board: BoardLike | _native.Board, has_symbols: bool, piece: str
) -> _native.Board | GridLike:
    """The board that is named, or else the grid that has yet to be read."""
    if isinstance(board, _native.Board | os.PathLike):
        return board
    if isinstance(board, Board):
        return board._native
    if isinstance(board, str):
        if "\n" in board.strip() or (has_symbols and "\n" in board):
            return board
        try:
            return _native.parse_board(board, piece)
        except BadInputError:
            if not os.path.isfile(board):
                raise
        return Path(board)
    if not isinstance(board, tuple | list) and getattr(board, "ndim", 0) == 0:
        return _native.rectangle(board, board)
    rows = as_list(board)
    if any(isinstance(row, Iterable) for row in rows):
        return rows
    if len(rows) != 2:
        raise BadInputError(
            "give (rows, columns), or a list of a grid's rows; for a box write 'cuboid:AxBxC'"
        )
    return _native.rectangle(*rows)


def _read(
    board: BoardLike | _native.Board,
    symbols: Symbols | None = None,
    remark: Remark | None = None,
    piece: Piece | None = None,
) -> _native.Board:
    """Without a piece, a Board keeps its own."""
    found = _native_or_grid(board, bool(symbols), piece or "bishop")
    if isinstance(found, _native.Board):
        if symbols:
            raise BadInputError("symbols are for a grid; mark cells with holes, walls or bishops")
        return found if piece is None else found.with_piece(piece)
    try:
        return read_grid(found, symbols or {}, "allowed", None, remark, piece or "bishop")
    except BadInputError as error:
        if "`" not in str(error):
            raise
        # The message names keywords of parse_grid, some of which mean cells here.
        advice = "(These are keywords of parse_grid. Board takes symbols={'walls': '*'}.)"
        raise BadInputError(f"{error}. {advice}") from None


class Board:
    """An immutable board.

    `board` is a side, (rows, columns), text such as "torus:6x9", or a grid: its text, its file, a
    list of its rows or an array. `symbols` says what a grid's other symbols mean.
    Cells are (row, column) from 1, or text such as "c6"; on a cuboid they are (x, y, z). A Path
    names a file that lists them. With `piece="rook"`, all that is named for bishops is for rooks.
    `absent` cells are no part of the board.
    """

    def __init__(
        self,
        board: BoardLike | _native.Board,
        color: Color | None = None,
        holes: CellsLike = (),
        walls: CellsLike = (),
        bishops: CellsLike = (),
        *,
        symbols: Symbols | None = None,
        zero_based: bool = False,
        remark: Remark | None = None,
        piece: Piece | None = None,
        absent: CellsLike = (),
    ) -> None:
        native = _read(board, symbols, remark, piece)
        native = native.with_absent(read_cells(absent, native, zero_based, remark))
        native = native.with_holes(read_cells(holes, native, zero_based, remark))
        native = native.with_walls(read_cells(walls, native, zero_based, remark))
        native = native.with_bishops(read_cells(bishops, native, zero_based, remark))
        self._native: _native.Board = native if color is None else native.with_color(color)

    def with_color(self, color: Color) -> Board:
        return Board(self, color=color)

    def with_holes(self, cells: CellsLike) -> Board:
        return Board(self, holes=cells)

    def with_walls(self, cells: CellsLike) -> Board:
        return Board(self, walls=cells)

    def with_bishops(self, cells: CellsLike) -> Board:
        return Board(self, bishops=cells)

    def with_piece(self, piece: Piece) -> Board:
        return Board(self, piece=piece)

    def with_absent(self, cells: CellsLike) -> Board:
        return Board(self, absent=cells)

    @property
    def piece(self) -> str:
        return self._native.piece()

    @property
    def absent(self) -> list[Cell]:
        return self._native.absent()

    @property
    def name(self) -> str:
        return self._native.name()

    @property
    def shape(self) -> str:
        return self._native.shape()

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(self._native.sides())

    @property
    def color(self) -> str | None:
        return self._native.color()

    @property
    def holes(self) -> list[Cell]:
        return self._native.holes()

    @property
    def walls(self) -> list[Cell]:
        return self._native.walls()

    @property
    def bishops(self) -> list[Cell]:
        return self._native.bishops()

    @property
    def cell_count(self) -> int:
        return self._native.cell_count()

    def has(self, cell: CellLike) -> bool:
        """Whether a bishop can stand there, or already does."""
        return self._native.has(cell)

    def to_grid(self) -> str:
        """The grid file of a rectangle. The other colour is written as holes."""
        return _native.grid(self._native)

    def to_networkx(self, **options: Unpack[Options]) -> networkx.Graph:
        """The attack graph, whose nodes are the cells."""
        import networkx

        lines = [line.split() for line in _native.dimacs(self._native, options).splitlines()]
        cells = {w[2]: tuple(map(int, w[-1].split(","))) for w in lines if w[0] == "c"}
        graph = networkx.Graph(name=self.name)
        graph.add_nodes_from(cells.values())
        graph.add_edges_from((cells[w[1]], cells[w[2]]) for w in lines if w[0] == "e")
        return graph

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash((self.name, self.color, *map(tuple, (self.holes, self.walls, self.bishops))))

    def __reduce__(self) -> tuple[Any, ...]:
        make = partial(Board, piece=cast("Piece", self.piece), absent=self.absent)
        return make, (self.name, self.color, self.holes, self.walls, self.bishops)

    def __repr__(self) -> str:
        fields = ((key, getattr(self, key)) for key in ("color", *MARKS[1:]))
        given = "".join(f", {key}={value!r}" for key, value in fields if value)
        piece = "" if self.piece == "bishop" else f", piece={self.piece!r}"
        return f"Board({self.name!r}{given}{piece})"

    def _repr_svg_(self) -> str | None:
        return svg_if_small(_native.position(self._native))


def native_board(board: BoardLike, color: Color | None, options: Options) -> _native.Board:
    native = _read(board, remark=options.get("remark"))
    return native if color is None else native.with_color(color)


def parse_board(text: str, *, piece: Piece = "bishop") -> Board:
    """Reads "8", "8x12", "torus:6x9", "cuboid:2x3x4", "fen:…" and the like."""
    return Board(_native.parse_board(text, piece))


def parse_grid(
    grid: GridLike,
    *,
    attacks: Attacks = "allowed",
    header: bool | None = None,
    remark: Remark | None = None,
    piece: Piece = "bishop",
    **symbols: Unpack[Symbols],
) -> Board:
    """Reads a grid of . o # B, or FEN. free, holes, walls and bishops give further symbols.

    `header` says whether a leading line of numbers is the size. `remark` receives a sentence on
    each thing that is skipped; without it, each is a ReadingWarning.
    """
    return Board(read_grid(grid, symbols, attacks, header, remark, piece))


def parse_grids(
    grids: str | bytes | os.PathLike[str],
    *,
    attacks: Attacks = "allowed",
    header: bool | None = None,
    remark: Remark | None = None,
    piece: Piece = "bishop",
    **symbols: Unpack[Symbols],
) -> list[Board]:
    """Reads several: an optional count, then grids, each with an optional size line."""
    boards, remarks = _native.parse_grids(
        as_bytes(grids), symbol_strings(symbols), attacks, header, piece
    )
    deliver(remarks, remark)
    return [Board(board) for board in boards]


def parse_cells(text: str, board: BoardLike, *, zero_based: bool = False) -> list[Cell]:
    """Reads cells written "3,3" or "c6", with spaces or semicolons between them."""
    return _native.parse_cells(text, _read(board), bool(zero_based))


def parse_cell_list(
    cells: str | bytes | os.PathLike[str],
    board: BoardLike,
    *,
    zero_based: bool = False,
    remark: Remark | None = None,
) -> list[Cell]:
    """Reads text or a file with a cell on each line: "3 3", "3,3" or "c6"."""
    return read_cell_list(cells, _read(board), zero_based, remark)


class Diagonals(NamedTuple):
    """The diagonal graph.

    A vertex is a diagonal, named by its least cell and "down" or "up". An edge is a cell with the
    indices of its two diagonals, down and then up.
    """

    vertices: list[tuple[Cell, str]]
    edges: list[tuple[Cell, int, int]]


def diagonals(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> Diagonals:
    """The board's diagonal graph as a list of edges."""
    return Diagonals(*_native.diagonals(native_board(board, color, options), options))


class Info(NamedTuple):
    cells: int
    diagonals: int
    open: int
    closed: int
    self_crossing: int
    components: int
    twin_classes: int


def info(board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]) -> Info:
    """The board's diagonal graph in figures."""
    return Info(*_native.info(native_board(board, color, options), options))
