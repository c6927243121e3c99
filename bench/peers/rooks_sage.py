"""Sage's `rook_vector` of the 0/1 matrix on standard input.

It prints the seconds of processor time after its imports, and then the counts.
"""

import importlib
import sys
import time


def main() -> None:
    sage = importlib.import_module("sage.all__sagemath_modules")
    matrix = sage.matrix(sage.ZZ, [list(map(int, row)) for row in sys.stdin.read().split()])
    start = time.process_time()
    counts = matrix.rook_vector()
    print(time.process_time() - start, *(count for count in counts if count))


if __name__ == "__main__":
    main()
