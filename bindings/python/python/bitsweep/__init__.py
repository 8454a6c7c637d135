"""Provably shortest solutions to Flood-It and lockstep mazes.

>>> import bitsweep
>>> answer = bitsweep.flood([[0, 1, 2], [1, 1, 2], [2, 2, 1]], time_limit=5)
>>> answer.length, answer.moves, answer.status
(3, [1, 2, 1], 'optimal')

Bad input raises ValueError. Every call releases the GIL while it searches, and obeys Ctrl-C.
"""

from ._native import (
    Answer,
    Board,
    Engine,
    Maze,
    Verdict,
    __version__,
    batch,
    escape,
    flood,
    gather,
    generate,
    read,
    stream,
    verify,
)

__all__ = [
    "Answer",
    "Board",
    "Engine",
    "Maze",
    "Verdict",
    "__version__",
    "batch",
    "escape",
    "flood",
    "gather",
    "generate",
    "read",
    "stream",
    "verify",
]
