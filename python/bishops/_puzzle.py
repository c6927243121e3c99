"""Setting a task, and judging somebody's answer to it."""

from __future__ import annotations

import os
import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, SupportsIndex

from . import _native
from ._answer import Answer
from ._board import Board, BoardLike, native_board, svg_if_small
from ._errors import BadInputError
from ._reading import as_bytes, deliver, symbol_strings
from ._solve import domination_query, refuse_misplaced, route_query
from ._types import Cell, CellLike, Color, Kind, Options, Style, Symbols

if TYPE_CHECKING:
    from typing_extensions import Unpack

Goal = Literal["max", "dominate", "tour"]
Difficulty = Literal["easy", "medium", "hard"]
Mark = Literal["holes", "walls", "bishops"]
_MARKS: tuple[Mark, ...] = ("holes", "walls", "bishops")


@dataclass(frozen=True)
class Judgement:
    """True if the claim holds. The findings say what was checked, or name the fault."""

    holds: bool
    findings: list[str]
    culprits: list[Cell]  # the cells that the fault names
    better: Answer | None  # if the fault is that one can do better

    def __bool__(self) -> bool:
        return self.holds


def judge(
    board: BoardLike,
    answer: Iterable[CellLike] | str | bytes | os.PathLike[str] | None,
    claim: Goal | Literal["path"] | Kind,
    *,
    color: Color | None = None,
    independent: bool = False,
    total: bool = False,
    connected: bool = False,
    no_crossing: bool = False,
    closed: bool = False,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    symbols: Symbols | None = None,
    zero_based: bool = False,
    **options: Unpack[Options],
) -> Judgement:
    """Judges somebody's own answer: its cells, or None for "impossible".

    Text or a Path holds a list of cells, a diagram, FEN or JSON, and takes `symbols` and
    `zero_based`.
    """
    domination = domination_query(independent=independent, total=total, connected=connected)
    route = route_query(no_crossing, closed, from_, to)
    refuse_misplaced("path" if claim == "tour" else claim, domination, route)
    native = native_board(board, color, options)
    if isinstance(answer, str | bytes | os.PathLike):
        answer, remarks = _native.parse_own_answer(
            as_bytes(answer), native, claim, symbol_strings(symbols or {}), bool(zero_based)
        )
        deliver(remarks, options.get("remark"))
    elif symbols or zero_based:
        raise BadInputError("`symbols` and `zero_based` are for an answer that is text or a file")
    query = domination | route
    holds, findings, culprits, better = _native.judge(native, answer, claim, query, options)
    return Judgement(holds, findings, culprits, None if better is None else Answer(better))


class Puzzle:
    """A board with exactly one solution. It draws itself in Jupyter, without that."""

    def __init__(self, native: _native.Puzzle) -> None:
        self._native = native
        self.goal: str = native.goal()
        self.solution = Answer(native.solution())
        self.board = self.solution.board
        self.decoys: int | None = native.decoys()
        """The other attempts that look finished. They are counted if a difficulty is asked for."""

    def write(
        self,
        format: Literal["text", "json", "fen", "svg", "tikz", "html"] = "text",
        **style: Unpack[Style],
    ) -> str:
        """Its text is a grid file, and its page plays for its goal."""
        return self._native.write(format, style)

    def __repr__(self) -> str:
        return f"<Puzzle: {self.goal} on {self.board!r}>"

    def _repr_svg_(self) -> str | None:
        return svg_if_small(self._native)


def _seed_or_new(seed: SupportsIndex | None) -> SupportsIndex:
    return secrets.randbits(64) if seed is None else seed


def puzzles(
    board: BoardLike,
    goal: Goal,
    count: SupportsIndex,
    *,
    seed: SupportsIndex | None = None,
    difficulty: Difficulty | None = None,
    add: Collection[Mark] = _MARKS,
    color: Color | None = None,
    **options: Unpack[Options],
) -> list[Puzzle]:
    """So many different puzzles. See `puzzle`."""
    if not set(add) <= set(_MARKS):
        raise BadInputError(f"`add` is {add!r}; it must be a list of some of {', '.join(_MARKS)}")
    query: dict[str, object] = {mark: mark in add for mark in _MARKS}
    query |= {"goal": goal, "difficulty": difficulty}
    native = native_board(board, color, options)
    return [Puzzle(it) for it in _native.puzzles(native, query, _seed_or_new(seed), count, options)]


def puzzle(
    board: BoardLike,
    goal: Goal = "max",
    *,
    seed: SupportsIndex | None = None,
    difficulty: Difficulty | None = None,
    add: Collection[Mark] = _MARKS,
    color: Color | None = None,
    **options: Unpack[Options],
) -> Puzzle:
    """Adds marks until the board has exactly one solution. Without any one of them it would not.

    A seed gives what it gives on the command line. A difficulty makes nine puzzles, and takes the
    one with the fewest, the median or the most decoys.
    """
    made = puzzles(
        board, goal, 1, seed=seed, difficulty=difficulty, add=add, color=color, **options
    )
    return made[0]


def puzzle_sheet(
    puzzles: Iterable[Puzzle],
    format: Literal["html", "tikz", "svg"] = "html",
    *,
    only_answers: bool = False,
    **style: Unpack[Style],
) -> str:
    """A document to print, whose puzzles are followed by their answers. An SVG has one or other."""
    return _native.puzzle_sheet([it._native for it in puzzles], format, bool(only_answers), style)


def random_board(
    board: BoardLike,
    *,
    hole_share: float = 0,
    wall_share: float = 0,
    seed: SupportsIndex | None = None,
    color: Color | None = None,
    **options: Unpack[Options],
) -> Board:
    """Marks those shares of the free cells. Every choice of them is equally likely."""
    native = native_board(board, color, options)
    shares = float(hole_share), float(wall_share)
    return Board(_native.random_board(native, *shares, _seed_or_new(seed), options))
