"""Boards and mazes as values, and the engine that follows a game."""

import copy
import multiprocessing
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import bitsweep
from bitsweep import Board, Engine, Maze

ROWS = [[0, 1, 2], [1, 1, 2], [2, 2, 1]]
MAZE = ["#####", "#SSE#", "#####"]
GRAPH = "3 2 3 2\n1 2 3\n1 2\n2 3\n"


def test_a_move_gives_a_new_board_and_leaves_the_old() -> None:
    board = Board(ROWS)
    after = board.play(1)
    assert (board.cells, board.moves, board.solved) == (ROWS, [0, 1, 2], False)
    assert (after.cells[0], after.flooded[0], after.moves) == (
        [1, 1, 2],
        [True, True, False],
        [1, 2],
    )
    assert after.play(2).play(1).solved
    assert bitsweep.flood(after).moves == [2, 1]
    with pytest.raises(ValueError, match="a move is 0"):
        after.play(0)
    with pytest.raises(AttributeError):
        board.cells = []


def test_a_move_gives_a_new_maze() -> None:
    maze = Maze("escape", MAZE)
    after = maze.play("east")
    assert ("".join(maze.cells[1]), "".join(after.cells[1])) == ("#SSE#", "#.SE#")
    assert (after.solved, after.play("east").solved) == (False, True)
    assert (maze.game, maze.moves) == ("escape", ["east", "north", "south", "west"])
    assert bitsweep.escape(after).moves == ["east"]


def test_boards_are_equal_by_cells_start_and_shape() -> None:
    played = Board(ROWS).play(1)
    alike = [Board(played.cells), Board(np.array(played.cells, float)), Board(ROWS, after=[1])]
    assert {played, *alike} == {played}
    others = [Board(ROWS), Board(played, start=(2, 2)), Board(played.cells, neighbors=8), ROWS]
    assert played not in others


def test_read_gives_every_puzzle_of_a_text() -> None:
    boards = bitsweep.read("flood", "ab\nb-\n\nba\naa\n", hole="-")
    assert [board.cells for board in boards] == [
        [["a", "b"], ["b", None]],
        [["b", "a"], ["a", "a"]],
    ]
    assert [answer.moves for answer in bitsweep.batch("flood", boards)] == [["b"], ["a"]]
    assert bitsweep.read("escape", "\n".join(MAZE)) == [Maze("escape", MAZE)]


def test_puzzles_convert_to_arrays_and_draw_themselves() -> None:
    assert np.asarray(Board(ROWS), dtype=np.uint8).tolist() == ROWS
    assert np.asarray(Maze("escape", MAZE))[1].tolist() == list("#SSE#")
    for puzzle in [Board([["<b>", "&"]]), Maze("escape", MAZE)]:
        assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")


PUZZLES = [
    Board(ROWS).play(1),
    Board([["x", (1, 2), None], [1, "1", "x"]], neighbors="hex", start=(1, 1)).play(1),
    Board("red blue\nblue green", neighbors=8).play("blue"),
    Board("ab\nba"),
    Board(GRAPH, format="graph"),
    Maze("escape", MAZE).play("east").play("east"),
    Maze("gather", ["#####", "#SBG#", "#####"]),
]
VALUES = [
    *PUZZLES,
    *(bitsweep.flood(board, hints=True) for board in PUZZLES[:5]),
    bitsweep.flood([[0, None, 1]]),
    bitsweep.flood(ROWS, start="any", within=9),
    bitsweep.escape(MAZE, proof=True),
    *bitsweep.verify(bitsweep.escape(MAZE, proof=True).proof),
]


@pytest.mark.parametrize("value", VALUES, ids=range(len(VALUES)))
def test_a_value_equals_its_copies_and_no_other(value: object) -> None:
    for twin in [pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)]:
        assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        assert VALUES.count(twin) == 1


def test_the_pickles_of_a_release_open() -> None:
    """The file has `VALUES` as release 0.1.2 pickled them, and never changes."""
    stored = pickle.loads(Path(__file__).with_name("release-0.1.2.pickle").read_bytes())
    assert stored[: len(PUZZLES)] == PUZZLES
    # Proofs, and which of several shortest floods is given, may change.
    for old, new in zip(stored, VALUES, strict=True):
        assert type(old) is type(new)
        for name in ["status", "length", "hints", "within"]:
            assert getattr(old, name, None) == getattr(new, name, None)


def test_a_copy_of_an_answer_draws_the_same_picture() -> None:
    for answer in [bitsweep.flood("red blue\nblue green", start="any"), bitsweep.escape(MAZE)]:
        assert copy.copy(answer)._repr_svg_() == answer._repr_svg_()


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(len(PUZZLES)))
def test_a_puzzles_repr_makes_it_again(puzzle: object) -> None:
    assert eval(repr(puzzle)) == puzzle


def test_a_pool_of_processes_solves_boards() -> None:
    boards = [Board(rows) for rows in bitsweep.generate("flood", count=8, seed=1)]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert pool.map(bitsweep.flood, boards) == bitsweep.batch("flood", boards)


def test_an_engine_gives_the_same_hints_through_a_game_in_fewer_nodes() -> None:
    engine, kept, fresh = Engine(), 0, 0
    for rows in bitsweep.generate("flood", size=12, count=5, seed=1):
        board = Board(rows)
        while not board.solved:
            answer = bitsweep.flood(board, hints=True, engine=engine)
            alone = bitsweep.flood(board, hints=True)
            assert (answer.length, answer.hints) == (alone.length, alone.hints)
            kept, fresh = kept + answer.nodes, fresh + alone.nodes
            board = board.play(answer.hints[0])
    assert kept < fresh


def test_an_engine_goes_on_where_it_stopped() -> None:
    board, engine = bitsweep.generate("flood", size=14, seed=1), Engine(memory=1 << 20)
    statuses = [bitsweep.flood(board, node_limit=50, engine=engine).status for _ in range(1000)]
    assert (statuses[0], statuses[-1]) == ("bounded", "optimal")


@pytest.mark.parametrize("kind", [list, np.array])
def test_nan_can_be_the_hole(kind: type) -> None:
    board = Board(kind([[0.0, float("nan")], [1.0, float("nan")]]), hole=float("nan"))
    assert board.cells == [[0, None], [1, None]]


def test_the_best_start_is_as_short_as_any_cell() -> None:
    for rows in bitsweep.generate("flood", size=6, count=10, seed=1):
        best = bitsweep.flood(rows, start="any")
        lengths = [bitsweep.flood(rows, start=cell).length for cell in np.ndindex(6, 6)]
        assert (best.status, best.length) == ("optimal", min(lengths))
        assert Board(rows, start=best.start, after=best.moves).solved
        assert bitsweep.flood(rows, start="any", within=best.length - 1).within is False


def test_the_same_solution_in_fewer_nodes_is_an_equal_answer() -> None:
    engine = Engine()
    first, again = bitsweep.escape(MAZE, engine=engine), bitsweep.escape(MAZE, engine=engine)
    assert first.nodes > again.nodes
    assert (first, hash(first)) == (again, hash(again))
    assert copy.copy(first).nodes == first.nodes
