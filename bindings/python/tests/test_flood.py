"""Floods, from every kind of input, checked against breadth-first search."""

from __future__ import annotations

import doctest
import enum
import random
import subprocess
import sys
from collections.abc import Hashable, Iterator, Sequence
from xml.etree import ElementTree

import numpy as np
import pytest

import bitsweep

Rows = Sequence[Sequence[Hashable]]
BOARD = [[0, 1, 2], [1, 1, 2], [2, 2, 1]]


def played(rows: Rows, color: Hashable) -> Rows:
    cells = [list(row) for row in rows]
    old, pending = rows[0][0], [(0, 0)]
    while pending and color != old:
        y, x = pending.pop()
        if 0 <= y < len(cells) and 0 <= x < len(cells[0]) and cells[y][x] == old:
            cells[y][x] = color
            pending += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    return tuple(map(tuple, cells))


def colors(rows: Rows) -> set[Hashable]:
    return {cell for row in rows for cell in row}


def shortest(rows: Rows) -> int:
    level, length = [rows], 0
    while all(len(colors(board)) > 1 for board in level):
        level = list({played(board, color) for board in level for color in colors(board)})
        length += 1
    return length


def small_boards() -> list[Rows]:
    chance = random.Random(1)
    return [[[chance.randrange(4) for _ in range(4)] for _ in range(3)] for _ in range(30)]


def test_the_example_in_the_docstring_holds() -> None:
    assert doctest.testmod(bitsweep) == (0, 3)


def test_moves_solve_the_board_in_the_fewest_steps() -> None:
    for board in small_boards():
        answer = bitsweep.flood(board)
        assert answer.status == "optimal"
        assert answer.length == answer.lower_bound == len(answer.moves) == shortest(board)
        end = board
        for move in answer.moves:
            end = played(end, move)
        assert len(colors(end)) == 1


def test_hints_after_a_move_are_all_the_best_moves() -> None:
    for board in small_boards():
        position = played(board, board[1][1])
        length = shortest(position)
        best = {color for color in colors(board) if shortest(played(position, color)) < length}
        answer = bitsweep.flood(board, after=[board[1][1]], hints=True)
        assert (answer.length, answer.hints_complete) == (length, True)
        assert sorted(answer.hints) == sorted(best)


def test_within_says_whether_the_moves_are_enough() -> None:
    assert [bitsweep.flood(BOARD, within=k).within for k in (2, 3, 9)] == [False, True, True]
    assert bitsweep.flood(BOARD).within is None


class Paint(enum.IntEnum):
    RED = 0
    GREEN = 1
    BLUE = 2


@pytest.mark.parametrize(
    "values",
    [
        ["red", "light blue", "青"],
        [-1, 256, 2**70],
        [(0, 0, 0), (255, 0, 0), (0, 0, 255)],
        [0.5, 1, "1"],
        [2, True, False],
        list(Paint),
    ],
)
def test_moves_are_the_users_own_values(values: list[Hashable]) -> None:
    board = tuple(tuple(values[cell] for cell in row) for row in BOARD)
    answer = bitsweep.flood(board)
    assert all(move is values[at] for move, at in zip(answer.moves, [1, 2, 1]))
    assert bitsweep.flood(board, after=answer.moves).length == 0
    assert answer.length == 3
    assert answer._repr_svg_()


@pytest.mark.parametrize(
    "text",
    ["012\n112\n221", "\ufeff0,1,2\r\n1,1,2\r\n2,2,1\r\n", ["012", "112", "221"], str(BOARD)],
)
def test_text_gives_moves_as_strings(text: str | list[str]) -> None:
    assert bitsweep.flood(text).moves == ["1", "2", "1"]
    assert bitsweep.flood(text, after=[1]).moves == ["2", "1"]


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_arrays_of_any_type_and_order_are_read_by_their_indexes(order: str, kind: str) -> None:
    limits = np.iinfo(kind)
    for values in [[0, 5, 100], [limits.min, 5, limits.max]]:
        rows = [[values[cell] for cell in row] for row in [[0, 1, 1, 0], [2, 2, 1, 1]]]
        array = np.array(rows, dtype=order + kind)
        strided = np.repeat(array, 2, axis=1)[:, ::2]
        backward = array[::-1, ::-1].copy()[::-1, ::-1]
        expected = bitsweep.flood(rows, start=(1, 0))._repr_svg_()
        for view in [array, np.asfortranarray(array), strided, backward, list(array)]:
            answer = bitsweep.flood(view, start=(1, 0))
            assert answer.moves == [values[1], values[0]]
            assert answer._repr_svg_() == expected


def test_a_data_frame_gives_its_cells_and_not_its_column_names() -> None:
    class Frame:
        shape = (3, 3)

        def __array__(self) -> np.ndarray:
            return np.array(BOARD)

        def __iter__(self) -> Iterator[str]:
            return iter(["ab", "cd", "ef"])

    assert bitsweep.flood(Frame()).moves == [1, 2, 1]


def test_numpy_is_not_needed() -> None:
    code = "import sys; sys.modules['numpy'] = None; import bitsweep as b; print(b.flood([[0, 1]]))"
    assert b"moves=[1]" in subprocess.check_output([sys.executable, "-c", code])


def test_a_hole_is_none_or_the_value_named() -> None:
    for cut in [
        bitsweep.flood([[0, None, 1]]),
        bitsweep.flood([[0, -1, 1]], hole=-1),
        bitsweep.flood([["a", "x", "b"]], hole="x"),
        bitsweep.flood("a x b", hole="x", format="grid"),
        bitsweep.flood(np.ma.masked_equal([[0, 9, 1]], 9)),
    ]:
        assert (cut.status, cut.length, cut.moves, cut.stranded) == ("unsolvable", None, [], (0, 2))


def test_neighbors_decide_which_cells_touch() -> None:
    boards = [[[0, 1], [1, 0]], [[0, None], [None, 1]], [[None, 0], [1, None]]]
    lengths = {n: [bitsweep.flood(b, neighbors=n).length for b in boards] for n in (4, 8, "hex")}
    assert lengths == {4: [2, None, None], 8: [1, 1, 1], "hex": [2, None, 1]}


def test_a_graph_is_solved_and_has_no_picture() -> None:
    answer = bitsweep.flood("3 2 3 1\n1\n2\n3\n1 3\n3 2\n", format="graph")
    assert answer.moves == ["3", "2"]
    assert answer._repr_svg_() is None


def test_a_limit_gives_bounds_and_a_solution() -> None:
    board = bitsweep.generate("flood", size=40, colors=12, seed=1)
    for answer in [bitsweep.flood(board, node_limit=100), bitsweep.flood(board, time_limit=0.01)]:
        assert answer.status == "bounded"
        assert answer.lower_bound < answer.length
        assert bitsweep.flood(board, after=answer.moves).length == 0
    assert bitsweep.flood(board, hints=True, node_limit=100).hints_complete is False
    assert bitsweep.flood(BOARD, time_limit=float("inf"), memory=0).status == "optimal"


def test_the_picture_keeps_names_as_text() -> None:
    picture = ElementTree.fromstring(bitsweep.flood([["a", "<script>\x1b"]])._repr_svg_())
    labels = ["".join(node.itertext()) for node in picture.iter() if node.get("class") == "label"]
    assert labels == ["start", r"1: <script>\u{1b}"]
