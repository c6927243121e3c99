"""Counts, maximum and dominating placements, and paths of chess bishops.

>>> count(8, k=6)
5599888
"""

from . import _native
from ._answer import Answer, Verdict, parse_answer, verify
from ._board import (
    Board,
    Diagonals,
    Info,
    diagonals,
    info,
    parse_board,
    parse_cell_list,
    parse_cells,
    parse_grid,
    parse_grids,
)
from ._count import (
    Estimate,
    Formula,
    combine_residues,
    count,
    count_by_size,
    estimate,
    estimate_by_size,
    formula,
    placement_size,
    polynomial_text,
    sufficient_primes,
)
from ._errors import (
    BadInputError,
    Error,
    FailedCheckError,
    ReadingWarning,
    SizeLimitError,
    TimeLimitError,
)
from ._moves import (
    AttackCounts,
    CellMap,
    Route,
    Router,
    attack_map,
    attacked_cells,
    attacking_pairs,
    attacks,
    distance,
    distance_map,
    route,
    safe_cells,
)
from ._path_count import count_paths, estimate_paths
from ._placements import Sampler, placements, sample
from ._puzzle import Judgement, Puzzle, judge, puzzle, puzzle_sheet, puzzles, random_board
from ._sequence import Sequence, SequenceEntry, Term, catalogue, explain_sequence, sequence
from ._solve import dominate, domination_number, maximum, maximum_size, model, path, path_exists
from ._strips import StripFormula, strip_formula
from ._table import Table, table

__version__ = _native.version()

__all__ = [
    "Answer",
    "AttackCounts",
    "BadInputError",
    "Board",
    "CellMap",
    "Diagonals",
    "Error",
    "Estimate",
    "FailedCheckError",
    "Formula",
    "Info",
    "Judgement",
    "Puzzle",
    "ReadingWarning",
    "Route",
    "Router",
    "Sampler",
    "Sequence",
    "SequenceEntry",
    "SizeLimitError",
    "StripFormula",
    "Table",
    "Term",
    "TimeLimitError",
    "Verdict",
    "attack_map",
    "attacked_cells",
    "attacking_pairs",
    "attacks",
    "catalogue",
    "combine_residues",
    "count",
    "count_by_size",
    "polynomial_text",
    "count_paths",
    "diagonals",
    "distance",
    "distance_map",
    "dominate",
    "domination_number",
    "estimate",
    "estimate_by_size",
    "estimate_paths",
    "explain_sequence",
    "formula",
    "info",
    "judge",
    "maximum",
    "maximum_size",
    "model",
    "parse_answer",
    "parse_board",
    "parse_cell_list",
    "parse_cells",
    "parse_grid",
    "parse_grids",
    "path",
    "path_exists",
    "placement_size",
    "placements",
    "puzzle",
    "puzzle_sheet",
    "puzzles",
    "random_board",
    "route",
    "safe_cells",
    "sample",
    "sequence",
    "strip_formula",
    "sufficient_primes",
    "table",
    "verify",
]
