"""One question on many boards."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, Literal, SupportsIndex, cast

from . import _native
from ._board import Board, BoardLike
from ._count import count_query
from ._errors import BadInputError, Error
from ._path_count import length_query
from ._types import Options

Ranges = str | Mapping[str, str | SupportsIndex | Iterable[SupportsIndex]]
Row = dict[str, int | None]
Function = Literal[
    "count",
    "count_by_size",
    "placement_size",
    "maximum_size",
    "domination_number",
    "path_exists",
    "info",
    "count_paths",
    "max",
    "dominate",
    "path",
]

_COUNTING: dict[str, Any] = {"of": "independent", "algorithm": "automatic", "double_check": False}
_BY_SIZE = {**_COUNTING, "mod": None, "up_to_symmetry": False}
_ROUTE = {"no_crossing": False, "closed": False, "from_": None, "to": None}
# In the order of the library's Tabulated, each with its own keywords and their defaults.
_KEYWORDS: dict[str, dict[str, Any]] = {
    "count": {**_BY_SIZE, "k": None},
    "count_by_size": _BY_SIZE,
    "placement_size": {**_COUNTING, "k": None},
    "maximum_size": {},
    "domination_number": {"independent": False, "total": False, "connected": False},
    "path_exists": _ROUTE,
    "info": {"column": None},
    "count_paths": {
        **_ROUTE,
        "k": None,
        "total": False,
        "directed": False,
        "mod": None,
        "double_check": False,
    },
}
_MARKS = {"piece": None, "color": None, "holes": None, "walls": None, "bishops": None}
_COMMANDS = {"max": "maximum_size", "dominate": "domination_number", "path": "path_exists"}


def _range_text(values: str | SupportsIndex | Iterable[SupportsIndex]) -> str:
    if isinstance(values, str):
        return values
    if isinstance(values, range) and values.step == 1 and values.start < values.stop:
        return f"{values.start}..{values.stop - 1}"
    listed = values if isinstance(values, Iterable) else [values]
    return ",".join(str(operator.index(value)) for value in listed)


def _cell_text(cell: str | Iterable[object] | None) -> str | None:
    return cell if cell is None or isinstance(cell, str) else ",".join(map(str, cell))


def _cells_text(cells: str | Iterable[str | Iterable[object]] | None) -> str | None:
    if cells is None or isinstance(cells, str):
        return cells
    return " ".join(str(_cell_text(cell)) for cell in cells) or None


def _native_query(given: dict[str, Any]) -> dict[str, object]:
    k = given["k"]
    is_expression = isinstance(k, str) and k not in ("min", "max")
    counted = (given[key] for key in ("of", "mod", "up_to_symmetry", "algorithm", "double_check"))
    return {
        **count_query(None if is_expression else k, *counted),
        **length_query(k, given["total"], given["directed"]),
        **{key: bool(given[key]) for key in ("independent", "connected", "no_crossing", "closed")},
        **{key: _cells_text(given[key]) for key in ("holes", "walls", "bishops")},
        "k_expression": k if is_expression else None,
        "from": _cell_text(given["from_"]),
        "to": _cell_text(given["to"]),
        "piece": given["piece"],
        "color": given["color"],
        "column": given["column"],
    }


class Table:
    """An iterator of a table's rows, each computed when it is asked for. See `table`."""

    def __init__(self, function: Function, board: BoardLike, over: Ranges, **keywords: Any) -> None:
        name = _COMMANDS.get(function, function)
        if name not in _KEYWORDS:
            raise BadInputError(f"the function is {function!r}; use one of {', '.join(_KEYWORDS)}")
        given = {key: value for own in (*_KEYWORDS.values(), _MARKS) for key, value in own.items()}
        given |= {key: keywords.pop(key) for key in (*_KEYWORDS[name], *_MARKS) if key in keywords}
        options = cast("Options", keywords)
        spelled = isinstance(board, str) and "\n" not in board
        self._native = _native.table(
            list(_KEYWORDS).index(name),
            cast("str", board)
            if spelled
            else Board(board, piece=given["piece"], remark=options.get("remark"))._native,
            [over] if isinstance(over, str) else [f"{v}={_range_text(over[v])}" for v in over],
            _native_query(given),
            options,
        )
        self._is_yes_or_no = name == "path_exists"
        variables, values, self.endless = self._native.head()
        self.columns: list[str] = variables + values

    def __iter__(self) -> Table:
        return self

    def __next__(self) -> Row:
        fields = self._native.next()
        if fields is None:
            raise StopIteration
        if self._is_yes_or_no:
            fields[-1] = bool(fields[-1])
        return dict(zip(self.columns, fields, strict=True))


def table(function: Function, board: BoardLike, over: Ranges, **keywords: Any) -> list[Row]:
    """A function's values on a family of boards, as rows that pandas takes as they are.

    `board` is text such as "klein:mx2n+1", or one fixed board. `over` is text such as
    "m=2..5 n=m..8", or a mapping from names to values. The keywords are the function's own, and
    `piece`, `color`, `holes`, `walls` and `bishops`. Both k and the cells may be expressions. An
    Error has the `rows` that were found before it.

    >>> table("count", "nxn", {"n": range(2, 4)}, k="n")
    [{'n': 2, 'value': 4}, {'n': 3, 'value': 26}]
    """
    source = Table(function, board, over, **keywords)
    if source.endless:
        raise BadInputError("a list cannot hold an endless range; give it an end, or use Table")
    rows: list[Row] = []
    try:
        rows.extend(source)
    except Error as error:
        error.rows = rows
        raise
    return rows
