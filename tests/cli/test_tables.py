import json
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

PUBLISHED = json.loads((Path(__file__).parent.parent / "data" / "oeis.json").read_text())


def run(bishops, line, **keywords):
    return bishops(*shlex.split(line), **keywords)


@pytest.mark.parametrize(
    ("command", "board", "options"),
    [
        ("count", "cube:{n}", "--total"),
        ("count", "mobius:3x{odd}", "-k {n}"),
        ("count", "{n}x4", "-k max --of minimal-dominating --size"),
        ("count", "{odd}", "--total --walls-at {n},{n} --color black"),
        ("max", "cuboid:{n}x2x{odd}", "--format value"),
        ("dominate", "{n}x3", "--total --format value"),
        ("path", "{odd}x5", "--color black --no-crossing --from 1,1 --format value"),
    ],
)
def test_each_row_is_the_command_s_own_answer(bishops, command, board, options):
    line = f"{command} {board} {options}"
    rows = run(bishops, line.format(n="n", odd="2n+1") + " --for n=1..5").splitlines()
    answers = [run(bishops, line.format(n=n, odd=2 * n + 1)).strip() for n in range(1, 6)]
    assert [row.split()[-1] for row in rows] == answers


def test_the_formats_of_lines(bishops):
    line = "max mxn --for m=1..2 n=m..2"
    assert run(bishops, line) == "1 1 1\n1 2 2\n2 2 2\n"
    assert run(bishops, "max --for m=1..2 n=m..2 mxn --format value") == "1\n2\n2\n"
    assert run(bishops, f"{line} --format csv") == "m,n,value\n1,1,1\n1,2,2\n2,2,2\n"
    assert run(bishops, f"{line} --format b-file") == "1 1\n2 2\n3 2\n"
    assert run(bishops, "count n --for n=1..2") == "1 0 1\n1 1 1\n2 0 1\n2 1 4\n2 2 4\n"
    assert run(bishops, "info n --for n=3 --format csv") == (
        "n,cells,diagonals,open,closed,self_crossing,components,twin_classes\n3,9,10,10,0,0,2,6\n"
    )
    assert run(bishops, "info n --for n=3 --column twin-classes") == "3 6\n"


def test_two_variables_make_a_grid(bishops):
    line = "max mxn --for m=1..2 n=m..2 --format"
    assert run(bishops, f"{line} markdown") == (
        "| m \\ n | 1 | 2 |\n| ---: | ---: | ---: |\n| 1 | 1 | 2 |\n| 2 |  | 2 |\n"
    )
    assert run(bishops, f"{line} latex") == (
        "\\begin{tabular}{r|rr}\n$m$ $\\backslash$ $n$ & 1 & 2 \\\\\n\\hline\n"
        "1 & 1 & 2 \\\\\n2 &  & 2 \\\\\n\\end{tabular}\n"
    )


def test_json_keeps_long_counts_and_says_what_is_impossible(bishops):
    table = json.loads(run(bishops, "count n --total --for n=30 --format json"))
    assert table["complete"] and table["variables"] == ["n"]
    assert table["rows"] == [{"n": 30, "value": run(bishops, "count 30 --total").strip()}]
    table = json.loads(run(bishops, "dominate n --total --for n=1..2 --format json"))
    assert [row["value"] for row in table["rows"]] == [None, "4"]
    size = json.loads(run(bishops, "count 8 --of maximal -k min --size --format json"))
    assert (size["problem"], size["k"], size["size"]) == ("size", "min", "8")


@pytest.mark.parametrize(
    "line",
    ["count n --total --for n=0..30", "max n --for n=5..9", "count n --for n=1..5"],
)
def test_figures_are_well_formed_and_keep_their_title_as_text(bishops, tmp_path, line):
    run(bishops, f"{line} -o t.svg --title '<b>&'")
    assert "<b>&" in "".join(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())


@pytest.mark.full
def test_pdflatex_sets_tables_and_formulas(bishops, tmp_path):
    parts = [
        "info n --for n=1..3 --format latex",
        "count n --for n=1..3 --format latex",
        "count n --for n=1..3 --format tikz",
        "formula 3xn --total --format latex",
        "formula 3xn -k 3 --format latex",
    ]
    for number, line in enumerate(parts):
        text = run(bishops, line)
        if "\\documentclass" not in text:
            text = f"\\documentclass{{article}}\\usepackage{{tikz}}\\begin{{document}}\n{text}"
            text += "\\end{document}\n"
        (tmp_path / f"t{number}.tex").write_text(text)
        command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", f"t{number}.tex"]
        assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0, line


@pytest.mark.parametrize("name", ["t.txt", "t.csv", "t.json", "t.tex"])
def test_a_term_out_of_reach_ends_the_table_and_loses_nothing(bishops, tmp_path, name):
    line = f"count mx1000 --total --mod 7 --for m=1..3,90,4 -o {name}"
    error = bishops.error(*line.split(), status=3)
    assert "at m=90" in error and "out of reach" in error
    partial = (tmp_path / name).read_text()
    run(bishops, line.replace(",90,4", ""))
    assert partial == (tmp_path / name).read_text().replace('"complete":true', '"complete":false')


def test_a_failed_first_row_leaves_an_old_file_alone(bishops, tmp_path):
    (tmp_path / "t.txt").write_text("old\n")
    bishops.error(*["count", "90xn", "--total", "--for", "n=1000..1002", "-o", "t.txt"], status=3)
    assert (tmp_path / "t.txt").read_text() == "old\n"


def test_an_endless_table_streams(bishops):
    first = bishops.shell("bishops count 3xn --total --for n=0.. | head -n 3").stdout
    assert first == "0 1\n1 8\n2 25\n"


@pytest.mark.parametrize("family", ["3xn --total", "n", "2xn --of dominating"])
def test_a_b_file_cut_anywhere_is_resumed(bishops, tmp_path, family):
    line = f"count {family} --for n=2..11"
    whole = run(bishops, f"{line} --format b-file")
    for length in [*range(0, len(whole), len(whole) // 9), len(whole)]:
        (tmp_path / "b.txt").write_text(whole[:length])
        run(bishops, f"{line} -o b.txt --resume")
        assert (tmp_path / "b.txt").read_text() == whole


def test_another_table_s_file_is_left_alone(bishops, tmp_path):
    run(bishops, "count 3xn --total --for n=1..5 -o b.txt")
    before = (tmp_path / "b.txt").read_text()
    resume = ["-o", "b.txt", "--resume", "--total", "--for"]
    assert "is not term" in bishops.error("count", "4xn", *resume, "n=1..9")
    assert "ends before" in bishops.error("count", "3xn", *resume, "n=1..3")
    assert (tmp_path / "b.txt").read_text() == before


@pytest.mark.parametrize("entry", PUBLISHED, ids=lambda entry: entry["id"])
def test_the_explained_command_gives_the_sequence(bishops, entry):
    is_route = "Hamiltonian" in entry["what"] or "simple" in entry["what"]
    most = 9 if not is_route else 3 if "n X n rook" in entry["what"] else 6
    terms = ["sequence", entry["id"], "--terms", min(len(entry["terms"]), most)]
    command = bishops(*terms, "--explain").removeprefix("bishops ")
    # The first term of this one is a convention, which its command leaves out.
    expected = bishops(*terms).removeprefix("1 1\n" if entry["id"] == "A096970" else "")
    assert run(bishops, command).startswith(expected)


def test_a_grid_file_can_be_a_table_s_board(bishops):
    rows = run(bishops, "count - -k k --for k=0..2", stdin="...\n.#.\n")
    assert rows.splitlines() == run(bishops, "count -", stdin="...\n.#.\n").splitlines()[:3]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("count mxn --total --for n=1..3", "'m' has no value"),
        ("count n -k j --for n=1..3", "-k: 'j' has no value"),
        ("count n --total --for x=1..3", "separates"),
        ("count n --for n=1..3 k=1..2", "column k"),
        ("count n --total --for n=1..3 --batch", "--batch"),
        ("count n --total --for n=1..3 --format csv --resume -o b", "b-file"),
        ("count 3 --format csv", "needs --for"),
        ("count 3 --resume", "needs --for"),
        ("count 3 -k 2 --size", "-k min"),
        ("count cube:n --total --for n=0..2", "at n=0"),
        ("max n --for n=1..3 --format fen", "does not write fen"),
        ("max n --for n=1 m=1 j=1 -o t.svg", "one variable or two"),
        ("info n --for n=1..3 --format b-file", "--column"),
        ("info n --for n=1..3 --column colour", "twin-classes"),
    ],
)
def test_errors(bishops, line, words):
    assert words in bishops.error(*line.split())
