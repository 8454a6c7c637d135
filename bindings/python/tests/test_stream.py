"""Answers as they come."""

import itertools
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError

import pytest

import bitsweep

BOARDS = bitsweep.generate("flood", size=6, count=300, seed=1)
ENDLESS = bitsweep.generate("flood", size=64, colors=20, seed=1)


@pytest.mark.parametrize("threads", [1, 3, None])
def test_a_stream_gives_the_answers_of_a_batch(threads: int) -> None:
    answers = bitsweep.stream("flood", iter(BOARDS), threads=threads, hints=True)
    assert list(answers) == bitsweep.batch("flood", BOARDS, hints=True)
    assert list(answers) == []


def test_an_endless_stream_reads_only_so_far_ahead() -> None:
    taken = itertools.count()
    answers = bitsweep.stream("flood", ([[0, 1]] for _ in taken), threads=2)
    assert [answer.length for answer in itertools.islice(answers, 1000)] == [1] * 1000
    assert next(taken) <= 1000 + 2 * 64


@pytest.mark.parametrize("puzzles", [[[[0, 1]], [[0], []], [[0]]], "2\n0 1\n1 1\n2\n0 1\n1\n"])
def test_a_bad_puzzle_is_raised_after_the_answers_before_it(puzzles: object) -> None:
    answers = bitsweep.stream("flood", puzzles)
    assert next(answers).length == 1
    with pytest.raises(ValueError, match="puzzle at index 1"):
        next(answers)
    assert list(answers) == []


def test_a_cancelled_stream_keeps_the_answers_that_it_has_not_given() -> None:
    cancel = threading.Event()
    answers = bitsweep.stream("flood", [[[0, 1]], ENDLESS, ENDLESS], threads=1, cancel=cancel)
    assert next(answers).status == "optimal"
    threading.Timer(1, cancel.set).start()
    with pytest.raises(CancelledError) as caught:
        next(answers)
    assert [answer.status for answer in caught.value.answers] == ["bounded"]
    assert list(answers) == []


def test_ctrl_c_in_the_users_iterator_does_not_wait_for_a_search() -> None:
    def puzzles() -> Iterator[object]:
        yield ENDLESS
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        next(bitsweep.stream("flood", puzzles()))
