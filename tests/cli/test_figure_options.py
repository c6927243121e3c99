"""The options of figures, and the moves of a path over seams."""

import json
import re
from xml.etree import ElementTree

import pytest

FIGURES = [
    "max 5 --walls-at c3",
    "path torus:4x5 --closed",
    "list 3 -k max",
    "count 5",
    "max mxn --for m=2..3 n=2..3",
    "attacks 4 --bishops-at a1 b2",
    "route 4 --from a1",
    "puzzle 3 --seed 1",
]


def layer(svg, name):
    return ElementTree.fromstring(svg).findall(f".//*[@class='{name}']/*")


def texts(svg, name):
    return [item.text for item in layer(svg, name) if item.text]


@pytest.mark.parametrize("command", FIGURES)
def test_every_figure_takes_width_caption_and_greyscale_in_both_formats(bishops, command):
    options = [*command.split(), "--figure-width", "2in", "--caption", "a<b", "--greyscale"]
    svg, tikz = (bishops(*options, "--format", format) for format in ("svg", "tikz"))
    assert ElementTree.fromstring(svg).get("width") == "50.8mm"
    assert texts(svg, "legend")[-1] == "a<b" and "textless" in tikz
    assert all(len(set(shade)) == 1 for shade in re.findall(r'"#([0-9a-f]{2})(..)(..)"', svg))
    assert all(
        len(set(shade)) == 1 for shade in re.findall(r"red,(\d+);green,(\d+);blue,(\d+)", tikz)
    )
    unit = float(re.search(r"x=([\d.]+)pt", tikz)[1])
    left, right = re.search(r"\\path \((.*),.*\) rectangle \((.*),.*\)", tikz).groups()
    assert unit * (float(right) - float(left)) == pytest.approx(2 * 72.27, abs=0.1)


def test_coordinates_legend_and_highlights(bishops):
    draw = ["draw", "2x3", "--holes-at", "a1", "--format", "svg"]
    assert texts(bishops(*draw), "coordinates") == [*"21abc"]
    assert texts(bishops(*draw, "--coordinates", "numbers"), "coordinates") == [*"12123"]
    assert texts(bishops(*draw, "--coordinates", "none"), "coordinates") == []
    assert texts(bishops(*draw), "legend") == ["hole"]
    assert texts(bishops(*draw, "--no-legend"), "legend") == []
    assert (
        layer(bishops(*draw, "--highlight", "b1", "c2"), "highlights")[0].get("d").count("M") == 2
    )
    assert bishops("draw", "1x3", "--highlight", "b1") == "1 . * .\n  a b c\n"


def saved_path(shape, cells):
    return json.dumps({"format": 1, "problem": "path", "board": shape, "cells": cells})


def test_a_move_over_a_seam_is_tagged_where_it_leaves_and_comes_back(bishops):
    path = saved_path("mobius:4x5", [[1, 4], [2, 5], [1, 2]])
    svg = bishops("draw", "-", "--format", "svg", stdin=path)
    tags = [item for item in layer(svg, "gates") if item.text]
    assert [(tag.text, float(tag.get("x")) / 40) for tag in tags] == [("3", 5.25), ("3", -0.25)]
    alone = bishops("draw", "-", "--format", "svg", "--move", 2, stdin=path)
    assert texts(alone, "gates") == ["a", "a"]
    assert "L200 80M0 80L" in layer(alone, "move")[0].get("d")
    assert texts(bishops("draw", "-", "--format", "svg", "--move", 1, stdin=path), "gates") == []
    each = bishops("draw", "-", "--format", "svg", "--move", "all", stdin=path)
    assert texts(each, "label") == ["move 1", "move 2"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("max 3 --format svg --figure-width 8", "with its unit"),
        ("max 3 --format svg --figure-width 1mm", "from 5"),
        ("max 3 --format svg --move 1", "only a path"),
        ("max 3 --highlight d4", "--highlight"),
        ("path 3 --color white --move 1", "svg or tikz"),
        ("path 3 --color white --move 4 --format svg", "has 3 moves"),
    ],
)
def test_bad_input(bishops, arguments, words):
    assert words in bishops.run(*arguments.split(), status=2).stderr
