"""The TikZ output compiles with pdflatex and its standard fonts alone."""

import subprocess

import pytest

pytestmark = pytest.mark.full


def compile_latex(folder, name):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name]
    subprocess.run(command, cwd=folder, capture_output=True, timeout=120)
    log = (folder / name).with_suffix(".log").read_text(errors="replace")
    assert "Output written" in log and "\n!" not in log, log[-2000:]
    for fault in ["Warning", "Missing character", ".600pk", "tcrm"]:
        assert fault not in log
    return log


def test_a_figure_compiles_by_itself(bishops, tmp_path):
    bishops("max", "cuboid:2x3x4", "--diagonals", "--certificate", "-o", "figure.tex")
    assert "(1 page" in compile_latex(tmp_path, "figure.tex")


def compile_paper(bishops, folder, commands):
    pages = ""
    for number, command in enumerate(commands):
        bishops(*command, "-o", f"figure{number}.tex")
        pages += rf"\noindent\input{{figure{number}}}\newpage "
    preamble = r"\documentclass{article}\usepackage{tikz}"
    (folder / "paper.tex").write_text(rf"{preamble}\begin{{document}}{pages}\end{{document}}")
    log = compile_latex(folder, "paper.tex")
    assert f"({len(commands)} pages" in log
    return log


def test_every_kind_of_figure_fits_a_page_of_a_paper(bishops, root, tmp_path):
    commands = [
        ["max", root / "tests/data/boards/mixed.txt", "--bishops-at", "c5"],
        ["max", "mobius:3x200", "--diagonals"],
        ["draw", "200x3"],
        ["draw", "0"],
        ["path", "torus:4x5", "--closed"],
        ["list", "4", "-k", "max"],
        ["count", "12"],
    ]
    assert "Overfull" not in compile_paper(bishops, tmp_path, commands)


def test_any_title_compiles(bishops, tmp_path):
    letters = [chr(code) for code in [*range(1, 0x180), *range(0x3B1, 0x3CA)]]
    titles = [" ".join(letters[start : start + 150]) for start in range(0, len(letters), 150)]
    titles.append(r"\undefined $x^2_{ } %#&~ ♝ 盤 ]; \end{document} −·≤≥≠→–—‘’“”…")
    compile_paper(bishops, tmp_path, [["draw", "9", "--title", title] for title in titles])


def test_a_sheet_of_puzzles_has_a_page_of_answers(bishops, tmp_path):
    bishops("puzzle", 5, "--goal", "tour", "--seed", 1, "--puzzles", 6, "-o", "sheet.tex")
    log = compile_latex(tmp_path, "sheet.tex")
    assert "(2 pages" in log and "Overfull" not in log


def test_maps_and_single_moves_fit_a_page(bishops, tmp_path):
    commands = [
        ["attacks", 8, "--bishops-at", "c1", "d4", "--highlight", "a1"],
        ["route", "mobius:3x9", "--from", "a1"],
        ["path", "klein:3x3", "--move", "all"],
    ]
    assert "Overfull" not in compile_paper(bishops, tmp_path, commands)


def test_rooks_and_contours_fit_a_page(bishops, tmp_path):
    commands = [
        ["max", "triangle:64", "--cover"],
        ["path", "triangle:5", "--walls-at", "2,2"],
        ["dominate", "diamond:32", "--piece", "rook", "--diagonals"],
    ]
    assert "Overfull" not in compile_paper(bishops, tmp_path, commands)
