"""Counts of paths and tours."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from . import _native
from ._board import BoardLike, native_board
from ._count import Estimate, count_query
from ._errors import BadInputError
from ._solve import route_query
from ._types import CellLike, Color, FileName, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack


def length_query(k: object, total: bool, directed: bool) -> dict[str, object]:
    if total and k is not None:
        raise BadInputError("give `k` or `total`, not both")
    return {"total": bool(total), "directed": bool(directed)}


def count_paths(
    board: BoardLike,
    k: SupportsIndex | None = None,
    *,
    total: bool = False,
    closed: bool = False,
    directed: bool = False,
    no_crossing: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    color: Color | None = None,
    mod: SupportsIndex | None = None,
    double_check: bool = False,
    checkpoint: FileName | None = None,
    **options: Unpack[Options],
) -> int:
    """The number of paths that land once on every cell, on k cells, or with `total` on any number.

    A path and its reverse are one unless `directed`. With `closed` it counts tours.

    >>> count_paths(4, color="black", closed=True)
    4
    """
    query = count_query(k, "independent", mod, double_check=double_check, checkpoint=checkpoint)
    query |= route_query(no_crossing, closed, from_, to) | length_query(k, total, directed)
    return _native.count_paths(native_board(board, color, options), query, options)


def estimate_paths(
    board: BoardLike,
    k: SupportsIndex | None = None,
    *,
    total: bool = False,
    closed: bool = False,
    directed: bool = False,
    no_crossing: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    color: Color | None = None,
    mod: SupportsIndex | None = None,
    double_check: bool = False,
    **options: Unpack[Options],
) -> Estimate:
    """What `count_paths` would cost, projected from the first steps of its sweep."""
    query = count_query(k, "independent", mod, double_check=double_check)
    query |= route_query(no_crossing, closed, from_, to) | length_query(k, total, directed)
    return Estimate(*_native.estimate_paths(native_board(board, color, options), query, options))
