"""No answer depends on the number of threads. ThreadSanitizer runs these too, so each piece of
parallel code has a command here that is just large enough to reach it."""

import pytest


@pytest.mark.parametrize(
    "command",
    [
        "count 1001 -k 1001 --algorithm multi-prime",
        "count 100001 -k 100001 --mod 998244353",
        "count 100001 -k 100001 --mod 1e9+7",
        "count 20001 -k 20001 --mod 1e9 --algorithm remainder-tree",
        "count 301",
        "count 22x33 --total",
        "count 16x17 --walls-at 3,3 4,7 6,2 --total",
        "count 60x81 -k 6",
        "count 6x9 --of dominating",
        "count 6x40 --of total-dominating --algorithm tree --mod 1e9+7",
        "count 21 --of minimal-dominating --total",
        "count torus:6x6 --of irredundant --up-to-symmetry",
        "path 7 --color black --count",
        "max cuboid:30011x50021x70001 --format value",
        "max cuboid:3001x5003x7001 --format cells",
        "dominate 20x21 --walls-at 3,3 4,7 6,2 9,9 12,5 13,14 8,2 7,13 --format cells",
    ],
)
def test_three_threads_agree_with_one(bishops, command):
    assert bishops(*command.split(), "--threads", 3) == bishops(*command.split(), "--threads", 1)


@pytest.mark.parametrize(
    "command",
    ["count 1001 -k 1001", "count 14x201 --total", "count 21 --of minimal-dominating --total"],
)
def test_three_threads_share_a_checkpoint(bishops, command):
    saving = [*command.split(), "--threads", 3, "--checkpoint", "saved"]
    assert bishops(*saving) == bishops(*command.split())


def test_the_time_limit_stops_every_thread(bishops):
    arguments = ["count", 30001, "-k", 30001, "--threads", 3, "--time-limit", 0.05]
    assert "time limit" in bishops.error(*arguments, status=3)
