"""Bad input raises ValueError with the cause."""

import io
import itertools
import re
from collections.abc import Callable

import numpy as np
import pytest

from bitsweep import (
    Board,
    Engine,
    Maze,
    batch,
    escape,
    flood,
    gather,
    generate,
    read,
    stream,
    verify,
)

BOARD = [[0, 1], [1, 2]]
CASES = [
    (lambda: flood([]), "at least one row"),
    (lambda: flood([[]]), "grid is 0x1"),
    (lambda: flood(None), "the puzzle is None"),
    (lambda: flood(b"01\n12"), "expected text, rows"),
    (lambda: flood({"ab": 1}), "expected text, rows"),
    (lambda: flood([0, 1, 1, 2]), "row 0 is 0, expected a list of cells"),
    (lambda: flood([[0, 1], "12"]), "row 1 is '12'"),
    (lambda: flood([[0, 1], [1]]), "row 1 has 1 cells, expected 2"),
    (lambda: flood([BOARD, BOARD]), "the cell at row 0, column 0 is [0, 1]"),
    (lambda: flood([[0, float("nan")]]), "the cell at row 0, column 1 is nan"),
    (lambda: flood([[None]]), "every cell is a hole"),
    (lambda: flood([list(range(65))]), "at most 64"),
    (lambda: flood([list(range(1000, 1065))]), "at most 64"),
    (lambda: flood([[0] * 129]), "grid is 129x1, expected sides of 1 to 128"),
    (lambda: flood(np.broadcast_to(0, (10**6, 10**6))), "sides of 1 to 128"),
    (lambda: flood(np.zeros((2, 2, 2), int)), "the shape (2, 2, 2)"),
    (lambda: flood("012\n11\n221", format="grid"), "line 2"),
    (lambda: flood("01\n1\ud800"), "surrogate"),
    (lambda: flood("01\n12", format="chess"), "chess"),
    (lambda: flood(BOARD, format="grid"), "only to text"),
    (lambda: flood(BOARD, after=[7]), "no move '7'"),
    (lambda: flood([["a", "b"]], after=["c"]), "a move is 'c'"),
    (lambda: flood(BOARD, after="12"), "a list of moves"),
    (lambda: flood(BOARD, start=(2, 0)), "outside the board"),
    (lambda: flood(BOARD, start=(-1, 0)), "start is (-1, 0)"),
    (lambda: flood(BOARD, neighbors=6), "4, 8 or 'hex'"),
    (lambda: flood(BOARD, time_limit=-1), "time_limit is -1"),
    (lambda: flood(BOARD, time_limit=float("nan")), "time_limit is nan"),
    (lambda: flood(BOARD, time_limit="5s"), "seconds"),
    (lambda: flood(BOARD, node_limit=1.5), "node_limit is 1.5"),
    (lambda: flood(BOARD, hints=True, proof=True), "at most one of"),
    (lambda: flood(BOARD, proof="out.proof"), "True or False"),
    (lambda: flood(BOARD, threads=0), "threads is 0"),
    (lambda: escape([[1, 1], [1, 7]]), "the cell at row 1, column 1 is 7"),
    (lambda: escape(["###", "#SE", "###"], after=["up"]), "no move 'up'"),
    (lambda: batch("chess", []), "game is 'chess'"),
    (lambda: batch("flood", [BOARD, [[0], []]]), "puzzle at index 1: row 1"),
    (lambda: batch("flood", io.StringIO("0110\n1221\n")), "a string or a list of puzzles"),
    (lambda: batch("flood", [BOARD], threads=0), "threads is 0"),
    (lambda: generate("flood", size=129), "expected 1 to 128"),
    (lambda: generate("flood", size=3, length=9), "none can exceed 8"),
    (lambda: generate("escape", goals=1), "for gathering"),
    (lambda: verify("bitsweep proof 1\n", against=[BOARD]), "both game and against"),
    (lambda: flood(BOARD, after=itertools.repeat(1)), "at most ten million"),
    (lambda: generate("escape", density=0.333), "such as 35 or 0.35"),
    (lambda: generate("escape", density=1.0), "density is 1.0"),
    (lambda: flood(BOARD, start="any", hints=True), "need one start"),
    (lambda: flood(BOARD, start="any", after=[1]), "after needs one start"),
    (lambda: Board(BOARD, start="any"), "is for a search"),
    (lambda: flood(Board(BOARD), hole=1), "do not apply to a Board"),
    (lambda: flood(Maze("escape", "#S.E")), "the puzzle is Maze("),
    (lambda: gather(Maze("escape", "#S.E")), "the maze is for escape"),
    (lambda: Maze("flood", BOARD), "'escape' or 'gather'"),
    (lambda: read("flood", [BOARD]), "expected a string"),
    (lambda: stream("flood", 7), "puzzles is 7"),
    (lambda: flood(BOARD, engine=Engine(), memory=0), "its own memory"),
    (lambda: flood(BOARD, cancel=True), "threading.Event"),
    (lambda: verify(None), "the text of a proof"),
]


@pytest.mark.parametrize(("call", "cause"), CASES, ids=[cause for _, cause in CASES])
def test_bad_input_is_refused_with_its_cause(call: Callable[[], object], cause: str) -> None:
    with pytest.raises(ValueError, match=re.escape(cause)):
        call()


def test_an_unknown_option_is_refused_with_the_known_ones() -> None:
    with pytest.raises(TypeError, match=r"'timelimit'.*time_limit"):
        flood(BOARD, timelimit=1)


def test_memory_that_cannot_be_had_is_a_memory_error() -> None:
    with pytest.raises(MemoryError):
        flood(BOARD, memory=2**63)


def test_a_doubtful_text_gets_a_warning() -> None:
    with pytest.warns(UserWarning, match="line 1"):
        flood("0,1,2,3\n2,1,1,2\n1,1,2,3\n2,2,1,3\n")
