"""Long b-files."""

from harness import duration, heading, ours, row, scratch

SMALLEST = ["A182333", "A303141", "A303144", "A321673", "A381726", "A381727"]
TERMS = {"A002465": 2001, "A201862": 2001, "A005635": 251, **dict.fromkeys(SMALLEST, 200)}


def main() -> None:
    heading("Sequence", "Terms", "Time", "b-file")
    for sequence, terms in TERMS.items():
        file = scratch("b-file.txt")
        run = ours("sequence", sequence, "--terms", terms, "-o", file)
        row(sequence, terms, duration(run.seconds), f"{file.stat().st_size / 1e6:.2f} MB")
