"""The forms that arguments take."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, SupportsIndex, TypedDict

Cell = tuple[int, ...]
CellLike = Sequence[SupportsIndex] | str
CellsLike = Iterable[CellLike] | str | os.PathLike[str]
GridLike = str | bytes | os.PathLike[str] | Iterable[Any]
FileName = str | bytes | os.PathLike[str]
Attacks = Literal["allowed", "refused"]
Remark = Callable[[str], object]
Color = Literal["black", "white"]
Piece = Literal["bishop", "rook"]
Size = SupportsIndex | Literal["min", "max"] | None
Kind = Literal[
    "independent",
    "maximal",
    "dominating",
    "total-dominating",
    "minimal-dominating",
    "connected-dominating",
    "irredundant",
    "maximal-irredundant",
    "minimal-total-dominating",
    "connected",
]


class Symbols(TypedDict, total=False):
    """Further symbols of a grid. Each character of a string is one, and so is a digit."""

    free: str | int
    holes: str | int
    walls: str | int
    bishops: str | int
    absent: str | int


class Style(TypedDict, total=False):
    """Keywords that every `write` takes."""

    title: str
    diagonals: bool  # draw the lines that the bishops cover
    certificate: bool  # draw the diagonals that prove a maximum
    cover: bool
    highlight: Iterable[CellLike] | str
    figure_width: float  # millimetres
    coordinates: Literal["auto", "chess", "numbers", "none"]
    caption: str
    legend: bool
    grayscale: bool
    move: SupportsIndex | Literal["all"]  # draw one move of a path, or a board for each


class Options(TypedDict, total=False):
    """Keywords that every solver takes."""

    threads: SupportsIndex | None
    time_limit: float | None  # seconds
    work_limit: float | None  # estimated seconds of work that may be started
    memory_limit: SupportsIndex | None  # bytes
    progress: Callable[[str, float], object] | None  # a stage, and the fraction that is done
    remark: Remark | None  # a sentence that is worth knowing beside the answer
