"""Grids and lists of cells, in the forms that Python has, as the bytes that the library reads."""

from __future__ import annotations

import numbers
import operator
import os
import sys
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _native
from ._errors import BadInputError, ReadingWarning
from ._types import CellsLike, GridLike, Remark, Symbols

MARKS = ("free", "holes", "walls", "bishops", "absent")


def deliver(remarks: list[str], remark: Remark | None) -> None:
    """Without a callback each remark is a warning, which points at the caller's own line."""
    level = 1
    while sys._getframe(level - 1).f_back and _is_ours(sys._getframe(level - 1).f_globals):
        level += 1
    for text in remarks:
        if remark is None:
            warnings.warn(text, ReadingWarning, stacklevel=level)
        else:
            remark(text)


def _is_ours(namespace: dict[str, Any]) -> bool:
    return namespace.get("__package__") == __package__


def as_bytes(file: str | bytes | os.PathLike[str]) -> bytes:
    if isinstance(file, os.PathLike):
        return Path(file).read_bytes()
    return file.encode() if isinstance(file, str) else file


def as_list(rows: Any) -> list[Any]:
    """An array's elements as plain values. `tolist` spares us an import of NumPy."""
    return list(rows.tolist() if hasattr(rows, "tolist") else rows)


def _as_text(value: object) -> str:
    """True is 1, and so is 1.0. A missing value is a blank."""
    if hasattr(value, "item"):
        value = value.item()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if value is None or value != value:
        return ""
    if isinstance(value, numbers.Real) and value % 1 == 0:
        return str(int(float(value)))
    return str(value)


def symbol_strings(symbols: Symbols) -> list[str]:
    given: dict[str, object] = dict(symbols)
    for key in given.keys() - set(MARKS):
        raise TypeError(f"unexpected keyword {key!r}; the symbols are {', '.join(MARKS)}")
    return [_as_text(given.get(mark)) for mark in MARKS]


def _table_text(table: list[list[str]], symbols: list[str]) -> str:
    delimiter = next((mark for mark in ",;\t|" if mark not in "".join(symbols)), ",")
    for number, row in enumerate(table, 1):
        if len(row) != len(table[0]) or not row:
            raise BadInputError(f"row {number} has {len(row)} cells, but row 1 has {len(table[0])}")
    return "\n".join(delimiter.join(cell or " " for cell in row) for row in table)


def read_grid(
    grid: GridLike,
    symbols: Symbols,
    attacks: str,
    header: bool | None,
    remark: Remark | None,
    piece: str,
) -> _native.Board:
    """Strings in a list are a file's lines. In a list of lists, every element is a cell."""
    strings = symbol_strings(symbols)
    sides = None
    if not isinstance(grid, str | bytes | os.PathLike):
        rows = as_list(grid)
        if all(isinstance(row, str | bytes) for row in rows):
            grid = "\n".join(_as_text(row).rstrip("\r\n") for row in rows)
        elif all(isinstance(row, Iterable) for row in rows):
            table = [[_as_text(cell) for cell in as_list(row)] for row in rows]
            grid, header, sides = _table_text(table, strings), False, [len(table), len(table[0])]
        else:
            raise BadInputError("each row of a grid must be a string or a list of cells")
    board, remarks = _native.parse_grid(as_bytes(grid), strings, attacks, header, piece)
    if sides is not None and board.sides() != sides:
        raise BadInputError(
            f"only a {board.name()} part of the {sides[0]}x{sides[1]} elements reads as cells; "
            "each element must be one symbol that has a meaning"
        )
    if sides is None:  # in a table of the right size, nothing was skipped
        deliver(remarks, remark)
    return board


def read_cell_list(
    file: str | bytes | os.PathLike[str],
    board: _native.Board,
    zero_based: bool,
    remark: Remark | None,
) -> list[tuple[int, ...]]:
    cells, remarks = _native.parse_cell_list(as_bytes(file), board, bool(zero_based))
    deliver(remarks, remark)
    return cells


def read_cells(
    cells: CellsLike, board: _native.Board, zero_based: bool, remark: Remark | None
) -> object:
    """The cells in a form that the native `with_holes` and its kin take."""
    if isinstance(cells, os.PathLike):
        return read_cell_list(cells, board, zero_based, remark)
    if not zero_based:
        return cells
    if not isinstance(cells, str):
        cells = " ".join(
            cell if isinstance(cell, str) else ",".join(str(operator.index(n)) for n in cell)
            for cell in cells
        )
    return _native.parse_cells(cells, board, True) if cells else ()
