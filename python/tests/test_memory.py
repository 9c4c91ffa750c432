"""Too little memory is a MemoryError, after which Python goes on."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limits")

SCRIPT = """
import itertools, pickle, resource, sys
from queenside import *

def spare(megabytes):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + megabytes * 2**20, resource.RLIM_INFINITY))

exec(sys.argv[1])
for call in sys.argv[2:]:
    code = compile(call, call, "eval")
    print(call, flush=True)
    spare(5)
    try:
        eval(code)
    except MemoryError:
        pass
    else:
        sys.exit(f"{call} fitted")
    spare(10_000)
    assert count(8) == 92
"""

CASES = {
    "counts": (
        "",
        "count(30, threads=1)",
        "count(30, threads=2)",
    ),
    "searches": (
        "",
        "list(solutions(Puzzle(15)))",
        "solution_array(15)",
        "sample(8, 10**9)",
        "sample(8, 10**30)",
        "find(10**8)",
        "trace(12, limit=None)",
        "check(Puzzle(10**9)).missing_rows",
    ),
    "endless input": (
        "",
        "check(itertools.repeat(0))",
        "check(itertools.repeat('Q'))",
        "check(itertools.repeat([0, 0.0]))",
        "Puzzle(8, blocked=itertools.repeat((0, 0)))",
        "Puzzle(8, excluded_sums=itertools.repeat(0))",
        "merge(itertools.repeat('a' * 1000))",
        "Boards(itertools.repeat(find(1000)))",
        "attacking_pairs(itertools.repeat([0] * 100))",
    ),
    "a large solution": (
        "big = find(3 * 10**6); many = Boards([big]);"
        "zeros = memoryview(bytes(10**7)).cast('B', (10**7, 1))",
        "hash(big)",
        "big[1:]",
        "big == (1,)",
        "str(big)",
        "pickle.dumps(big)",
        "big.images()",
        "Solution(big)",
        "many[0]",
        "many[:]",
        "format(many, 'json')",
        "attacking_pairs(zeros)",
    ),
    "a large puzzle": (
        "big = Puzzle(10**7, excluded_sums=range(3 * 10**6));"
        "diagonal = check([0] * 10**6);"
        "drawn = Puzzle(999, blocked=itertools.product(range(999), range(0, 999, 2)));"
        "search = trace(9, limit=None); text = '0 ' * 10**7",
        "big.excluded_sums",
        "str(big)",
        "format(big, 'json')",
        "pickle.dumps(big)",
        "big.with_excluded(sums=[10**7])",
        "diagonal.attacks",
        "drawn.blocked",
        "drawn.to_svg()",
        "drawn._repr_svg_()",
        "format(search, 'jsonl')",
        "Puzzle.parse(text)",
    ),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_python_survives(case):
    # glibc would otherwise keep freed blocks, and so have more to spare than the script allows.
    settings = {"MALLOC_MMAP_THRESHOLD_": "65536", "MALLOC_ARENA_MAX": "1"}
    command = [sys.executable, "-c", SCRIPT, *case]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout[-100:]
