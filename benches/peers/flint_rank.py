"""Times FLINT on the matrix in a Matrix Market file, and prints its rank modulo a prime and the
seconds of CPU time. FLINT is only a yardstick: the crate never links it.

usage: python3 flint_rank.py FILE PRIME
"""

import sys
import time
from pathlib import Path

import flint

path, prime = sys.argv[1:]
lines = [line for line in Path(path).read_text().splitlines() if not line.startswith("%")]
(rows, cols, _), *entries = (map(int, line.split()) for line in lines)
matrix = flint.nmod_mat(rows, cols, int(prime))
for row, col, value in entries:
    matrix[row - 1, col - 1] = value
start = time.process_time()
rank = matrix.rank()
print(rank, time.process_time() - start)
