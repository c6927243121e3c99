"""Who attacks whom, and how a bishop gets from one cell to another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _native
from ._board import BoardLike, native_board, svg_if_small
from ._types import Cell, CellLike, Color, Options, Style

if TYPE_CHECKING:
    from typing_extensions import Unpack

MapFormat = Literal["text", "cells", "json", "svg", "tikz"]


class AttackCounts(NamedTuple):
    pairs: int  # of bishops that share a diagonal, unordered
    occupied: int
    attacked: int  # empty cells under attack
    safe: int  # the other empty cells


def attacks(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> AttackCounts:
    """What the board's bishops do. They may attack each other, and they block nothing."""
    return AttackCounts(*_native.attacks(native_board(board, color, options), options))


def attacking_pairs(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> list[tuple[Cell, Cell]]:
    """Each pair once, in ascending order."""
    return _native.attacking_pairs(native_board(board, color, options), options)


def attacked_cells(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> list[Cell]:
    """The empty cells that a bishop attacks."""
    return _native.empty_cells(native_board(board, color, options), True, options)


def safe_cells(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> list[Cell]:
    """The empty cells that none attacks."""
    return _native.empty_cells(native_board(board, color, options), False, options)


class CellMap(Mapping[Cell, "int | None"]):
    """A number for each cell of a board. It draws itself in Jupyter."""

    def __init__(self, native: _native.CellMap) -> None:
        self._native = native

    @cached_property
    def _values(self) -> dict[Cell, int | None]:
        return dict(zip(self._native.cells(), self._native.values(), strict=True))

    def __getitem__(self, cell: Cell) -> int | None:
        return self._values[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def write(self, format: MapFormat = "text", **style: Unpack[Style]) -> str:
        return self._native.write(format, style)

    def _repr_svg_(self) -> str | None:
        return svg_if_small(self._native)


def attack_map(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> CellMap:
    """The number of bishops that attack each cell."""
    return CellMap(_native.attack_map(native_board(board, color, options), options))


def distance_map(
    board: BoardLike, from_: CellLike, *, color: Color | None = None, **options: Unpack[Options]
) -> CellMap:
    """The fewest moves to each cell, or None where none leads."""
    return CellMap(_native.distance_map(native_board(board, color, options), from_, options))


class Route:
    """The fewest moves between two cells. It draws itself in Jupyter."""

    def __init__(self, native: _native.Route) -> None:
        self._native = native
        self.cells: list[Cell] | None = native.cells() or None
        """Where the bishop stands, both ends included. None if there is no route."""
        self.moves: int | None = None if self.cells is None else len(self.cells) - 1

    def write(self, format: MapFormat | Literal["value"] = "text", **style: Unpack[Style]) -> str:
        return self._native.write(format, style)

    def __repr__(self) -> str:
        return f"<Route: {self.cells or 'impossible'}>"

    def _repr_svg_(self) -> str | None:
        return svg_if_small(self._native)


class Router:
    """Answers many questions on one board, and traces its diagonals at most once."""

    def __init__(
        self, board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
    ) -> None:
        self._board = native_board(board, color, options)
        self._native = _native.router(self._board, options)

    def route(self, from_: CellLike, to: CellLike) -> Route:
        return Route(self._native.route(self._board, from_, to))

    def distance(self, from_: CellLike, to: CellLike) -> int | None:
        return self._native.distance(self._board, from_, to)


def route(
    board: BoardLike,
    from_: CellLike,
    to: CellLike,
    *,
    color: Color | None = None,
    **options: Unpack[Options],
) -> Route:
    """A route of the fewest moves."""
    return Router(board, color=color, **options).route(from_, to)


def distance(
    board: BoardLike,
    from_: CellLike,
    to: CellLike,
    *,
    color: Color | None = None,
    **options: Unpack[Options],
) -> int | None:
    """The number of its moves alone, however many they are. None if there is no route."""
    return Router(board, color=color, **options).distance(from_, to)
