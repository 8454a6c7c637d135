"""Seeded puzzles."""

import random

import pytest

import bitsweep


def test_a_seed_gives_the_commands_board() -> None:
    first = [[2, 5, 0, 4], [1, 4, 3, 1], [1, 1, 3, 5], [0, 4, 4, 2]]
    assert bitsweep.generate("flood", size=4, seed=1) == first
    assert bitsweep.generate("flood", size=4, seed=1, count=2)[0] == first


def test_without_a_seed_pythons_generator_gives_one() -> None:
    random.seed(1)
    first, second = bitsweep.generate("flood"), bitsweep.generate("flood")
    random.seed(1)
    assert bitsweep.generate("flood") == first != second


def test_a_board_has_the_size_and_the_holes_asked_for() -> None:
    board = bitsweep.generate("flood", size=(10, 4), holes=25, seed=1)
    assert [len(row) for row in board] == [10] * 4
    assert sum(row.count(None) for row in board) == 10


def test_a_density_is_a_percentage_or_a_fraction() -> None:
    def maze(density: float) -> object:
        return bitsweep.generate("escape", size=20, density=density, seed=1)

    for percent in (0, 7, 29, 30, 57):
        assert maze(percent / 100) == maze(percent) != maze(percent + 1)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("flood", {"size": 6, "holes": 10}),
        ("flood", {"vertices": 30, "colors": 4}),
        ("escape", {"size": 6, "exits": 2}),
        ("gather", {"size": 6}),
        ("gather", {"size": 7, "goals": 2, "walkers": 3}),
    ],
)
def test_puzzles_have_the_length_asked_for(game: str, options: dict[str, int]) -> None:
    puzzles = bitsweep.generate(game, length=7, count=3, seed=1, time_limit=3600, **options)
    assert [answer.length for answer in bitsweep.batch(game, puzzles)] == [7] * 3


def test_a_length_that_is_not_found_ends_at_the_limit() -> None:
    with pytest.raises(TimeoutError, match="no puzzle of length 8"):
        bitsweep.generate("flood", size=3, colors=2, length=8, node_limit=1000)
