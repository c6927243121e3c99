import pytest

import bishops as module


def test_the_keywords_are_the_options_of_the_command(bishops):
    for keywords, options in [
        ({}, ""),
        ({"closed": True, "directed": True}, "--closed --directed"),
        ({"k": 5, "from_": "a1", "to": (3, 3)}, "-k 5 --from a1 --to 3,3"),
        ({"total": True, "no_crossing": True, "mod": 100}, "--total --no-crossing --mod 100"),
    ]:
        expected = bishops("path", 5, "--color", "black", "--count", *options.split())
        assert module.count_paths(5, color="black", double_check=True, **keywords) == int(expected)


def test_tables_estimates_and_checkpoints(tmp_path):
    rows = module.table("count_paths", "n", "n=3..5", color="white", k="n+1", directed=True)
    assert [row["value"] for row in rows] == [
        module.count_paths(n, n + 1, color="white", directed=True) for n in (3, 4, 5)
    ]
    assert module.table("count_paths", "n", "n=4", total=True)[0]["value"] == module.count_paths(
        4, total=True
    )
    assert "out of reach" in module.estimate_paths(14, color="black").refusal
    saved = tmp_path / "saved"
    assert module.count_paths("cube:1", checkpoint=saved) == module.count_paths("cube:1")
    assert saved.exists()


@pytest.mark.parametrize("keywords", [{"k": 3, "total": True}, {"k": "max"}, {"mod": 0}])
def test_bad_input(keywords):
    with pytest.raises(module.BadInputError):
        module.count_paths(4, **keywords)
