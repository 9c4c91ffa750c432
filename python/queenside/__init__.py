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

from ._estimate import Estimate
from ._native import Puzzle, Solution, Verdict, __version__
from ._progress import Progress
from ._trace import Step, Trace
from ._verbs import check, count, estimate, find, solutions, trace

__all__ = [
    "Estimate",
    "Progress",
    "Puzzle",
    "Solution",
    "Step",
    "Trace",
    "Verdict",
    "__version__",
    "check",
    "count",
    "estimate",
    "find",
    "solutions",
    "trace",
]

# Pickles and help() name a thing by its module, and only this module's name is public.
for _thing in (Estimate, Progress, Step, Trace, check, count, estimate, find, solutions, trace):
    _thing.__module__ = __name__
del _thing
