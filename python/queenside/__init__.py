"""Count, list, find and trace N-Queens solutions.

>>> import queenside
>>> queenside.count(8)
92
>>> print(next(queenside.solutions(4)))
-Q--
---Q
Q---
--Q-

Row 0 is the top and column 0 the left. A solution is the column of each row. Every search runs
without the GIL and stops on Ctrl-C.
"""

from ._boards import Boards
from ._check import attacking_pairs, check
from ._count import Counted, count
from ._devices import Adapter, devices
from ._estimate import Approximation, Estimate, approximate, estimate
from ._explain import Deduction, Explanation, Mistake, explain
from ._generate import Generated, generate
from ._heatmap import Heatmap, heatmap
from ._hint import Hint, hint
from ._merge import Merged, merge
from ._native import Puzzle, Solution, Verdict, __version__
from ._progress import Progress
from ._solutions import find, rank, sample, solution_array, solutions
from ._trace import Step, Totals, Trace, trace

__all__ = [
    "Adapter",
    "Approximation",
    "Boards",
    "Counted",
    "Deduction",
    "Estimate",
    "Explanation",
    "Generated",
    "Heatmap",
    "Hint",
    "Merged",
    "Mistake",
    "Progress",
    "Puzzle",
    "Solution",
    "Step",
    "Totals",
    "Trace",
    "Verdict",
    "__version__",
    "approximate",
    "attacking_pairs",
    "check",
    "count",
    "devices",
    "estimate",
    "explain",
    "find",
    "generate",
    "heatmap",
    "hint",
    "merge",
    "rank",
    "sample",
    "solution_array",
    "solutions",
    "trace",
]

# Pickles and help() name a thing by its module, and only this module's name is public.
for _thing in filter(callable, [globals()[_name] for _name in __all__]):
    _thing.__module__ = __name__
del _thing
