"""Problems whose answer is a set or a sequence of cells."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from . import _native
from ._answer import Answer
from ._board import BoardLike, native_board
from ._errors import BadInputError
from ._types import CellLike, Color, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack


def maximum(board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]) -> Answer:
    """A largest non-attacking placement and its certificate."""
    return Answer(_native.maximum(native_board(board, color, options), options))


def maximum_size(
    board: BoardLike, *, color: Color | None = None, **options: Unpack[Options]
) -> int:
    """The size of that placement alone, which huge boards have too."""
    return _native.maximum_size(native_board(board, color, options), options)


def domination_query(**flags: bool) -> dict[str, object]:
    return {name: bool(value) for name, value in flags.items()}


def dominate(
    board: BoardLike,
    *,
    independent: bool = False,
    total: bool = False,
    color: Color | None = None,
    connected: bool = False,
    certificate: bool = False,
    **options: Unpack[Options],
) -> Answer:
    """A least dominating placement. At the time limit, the best found, with status "unproved".

    With `certificate`, the answer's `proof` shows that fewer bishops cannot do.
    """
    query = domination_query(
        independent=independent, total=total, connected=connected, certificate=certificate
    )
    return Answer(_native.dominate(native_board(board, color, options), query, options))


def domination_number(
    board: BoardLike,
    *,
    independent: bool = False,
    total: bool = False,
    color: Color | None = None,
    connected: bool = False,
    **options: Unpack[Options],
) -> int | None:
    """The size of that placement alone, or None if there is none."""
    query = domination_query(independent=independent, total=total, connected=connected)
    return _native.domination_number(native_board(board, color, options), query, options)


def route_query(
    no_crossing: bool, closed: bool, from_: CellLike | None, to: CellLike | None
) -> dict[str, object]:
    return {"no_crossing": bool(no_crossing), "closed": bool(closed), "from": from_, "to": to}


def path(
    board: BoardLike,
    *,
    color: Color | None = None,
    no_crossing: bool = False,
    closed: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    **options: Unpack[Options],
) -> Answer:
    """A path that lands once on every cell. At the time limit its status is "unknown"."""
    route = route_query(no_crossing, closed, from_, to)
    return Answer(_native.path(native_board(board, color, options), route, options))


def path_exists(
    board: BoardLike,
    *,
    color: Color | None = None,
    no_crossing: bool = False,
    closed: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    **options: Unpack[Options],
) -> bool:
    """Whether that path exists. It raises at the time limit, so False is always proved."""
    route = route_query(no_crossing, closed, from_, to)
    return _native.path_exists(native_board(board, color, options), route, options)


def refuse_misplaced(problem: str, domination: dict[str, object], route: dict[str, object]) -> None:
    for own, keywords in (("dominate", domination), ("path", route)):
        for name, value in keywords.items():
            if problem != own and value is not None and value is not False:
                raise BadInputError(f"`{name}` is for {own}, not for {problem}")


def model(
    board: BoardLike,
    problem: Literal["max", "dominate", "path"],
    format: Literal["cnf", "lp", "drat"],
    *,
    k: int | None = None,
    color: Color | None = None,
    independent: bool = False,
    total: bool = False,
    connected: bool = False,
    no_crossing: bool = False,
    closed: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    **options: Unpack[Options],
) -> str:
    """The question for another solver. A formula asks for k bishops, or one past the best."""
    domination = domination_query(independent=independent, total=total, connected=connected)
    route = route_query(no_crossing, closed, from_, to)
    refuse_misplaced(problem, domination, route)
    if k is not None and not 0 <= k < 2**63:
        raise BadInputError(f"`k` is {k}; it must be a number of bishops")
    native = native_board(board, color, options)
    return _native.model(native, problem, format, domination | route, k, options)
