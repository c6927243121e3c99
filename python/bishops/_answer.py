"""Answers, and their check."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._board import Board, BoardLike, svg_if_small
from ._types import Cell, Options, Style

if TYPE_CHECKING:
    from typing_extensions import Unpack

Format = Literal["text", "value", "cells", "json", "fen", "svg", "tikz", "html"]


class Answer:
    """A placement or a path, or the reason that there is none. It draws itself in Jupyter."""

    def __init__(self, native: _native.Answer) -> None:
        self._native = native

    @property
    def problem(self) -> str:
        return self._native.problem()

    @property
    def board(self) -> Board:
        return Board(self._native.board())

    @property
    def status(self) -> str:
        """One of solved, impossible and, at the time limit, unproved or unknown."""
        return self._native.status()

    @property
    def size(self) -> int | None:
        return self._native.size()

    @property
    def cells(self) -> list[Cell] | None:
        """The bishops in ascending order, or a path's cells in visiting order."""
        return None if self.size is None else self._native.cells()

    @property
    def reason(self) -> str:
        return self._native.reason()

    @property
    def lower_bound(self) -> int | None:
        """For domination: no placement has fewer bishops."""
        return self._native.lower_bound()

    @property
    def certificate(self) -> list[tuple[Cell, str]] | None:
        """For a maximum: the diagonals that prove it, each as a cell and "down" or "up"."""
        return self._native.certificate()

    @property
    def proof(self) -> dict[str, Any] | None:
        """Of a least placement's lower bound or of an impossible path, as in the JSON."""
        return self._native.proof()

    @property
    def query(self) -> dict[str, Any]:
        """What `dominate` or `path` was asked, as its keywords. Empty for any other problem."""
        return self._native.query()

    def write(self, format: Format = "text", **style: Unpack[Style]) -> str:
        """The answer as the command line prints it."""
        return self._native.write(format, style)

    def explain(self, **options: Unpack[Options]) -> list[str]:
        """The argument in a few sentences. A least placement needs `certificate=True` for that."""
        return _native.explain(self._native, options)

    def __str__(self) -> str:
        return self.write().rstrip("\n")

    def __repr__(self) -> str:
        outcome = self.status if self.size is None else f"{self.size} cells, {self.status}"
        return f"<Answer to {self.problem} on {self.board.name}: {outcome}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self.write("json") == other.write("json")

    def __hash__(self) -> int:
        return hash(self.write("json"))

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_answer, (self.write("json"),)

    def _repr_svg_(self) -> str | None:
        return svg_if_small(self._native)


def parse_answer(text: str | bytes | Mapping[str, Any]) -> Answer:
    """Reads a JSON answer. It checks the form, and leaves the claims to `verify`."""
    if isinstance(text, Mapping):
        text = json.dumps(text)
    return Answer(_native.parse_answer(text.encode() if isinstance(text, str) else text))


@dataclass(frozen=True)
class Verdict:
    """True if the answer is accepted. The findings say what was checked, or name the fault.

    It is `complete` if every claim was checked, a "least" or an "impossible" included.
    """

    accepted: bool
    findings: list[str]
    complete: bool = field(default=False, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.accepted


def verify(checked: Answer | Mapping[str, Any] | BoardLike, **options: Unpack[Options]) -> Verdict:
    """Checks an answer, its JSON or its .json file from scratch, or the bishops on a board."""
    if isinstance(checked, Mapping) or (
        isinstance(checked, str) and checked.lstrip().startswith("{")
    ):
        checked = parse_answer(checked)
    elif isinstance(checked, str | os.PathLike) and os.fspath(checked).endswith(".json"):
        checked = parse_answer(Path(checked).read_bytes())
    subject = checked if isinstance(checked, Answer) else Board(checked)
    return Verdict(*_native.verify(subject._native, options))
