"""Escaping and gathering."""

import numpy as np

import bitsweep

LINES = ["#####", "#S.E#", "#####"]
DIGITS = [[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 1, 1]]


def test_a_maze_is_text_lines_or_rows_of_characters() -> None:
    for maze in ["\n".join(LINES), LINES, [list(line) for line in LINES]]:
        assert bitsweep.escape(maze).moves == ["east", "east"]


def test_a_grid_of_ones_and_zeros_is_read_as_the_judge_reads_it() -> None:
    for maze in [DIGITS, np.array(DIGITS, dtype="u1", order="F"), np.array(DIGITS, dtype=bool)]:
        assert bitsweep.escape(maze).moves == ["east", "south", "east"]


def test_only_the_named_symbols_are_walls() -> None:
    assert bitsweep.escape("@@@@\n@S.E\n@@@@", wall="@").moves == ["east", "east"]
    assert bitsweep.escape(1 - np.array(DIGITS), wall="0").moves == ["east", "south", "east"]


def test_hints_follow_the_moves_played() -> None:
    answer = bitsweep.escape(["####", "#S.#", "#..#", "##E#"], after=["north"], hints=True)
    assert (answer.length, answer.hints) == (3, ["east", "south"])


def test_a_sealed_walker_is_reported_with_its_cell() -> None:
    answer = bitsweep.escape(["#####", "#S#E#", "#####"])
    assert (answer.status, answer.length, answer.stranded) == ("unsolvable", None, (1, 1))


def test_walkers_gather_on_any_cell_or_on_goals() -> None:
    assert bitsweep.gather(["#####", "#...#", "#####"]).moves == ["east", "east"]
    answer = bitsweep.gather(["######", "#G SS#", "######"])
    assert answer.moves == ["west"] * 3
    assert answer._repr_svg_().count('class="frame"') == 4


def test_a_list_of_moves_to_play_first_may_have_any_length() -> None:
    after = ["west"] * 10_000_000 + ["east"]
    assert bitsweep.escape(LINES, after=after).moves == ["east"]
