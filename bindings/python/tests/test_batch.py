"""Many puzzles at once, other threads, and Ctrl-C."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor

import numpy as np
import pytest

import bitsweep

BOARDS = bitsweep.generate("flood", size=9, count=60, seed=1)
ENDLESS = bitsweep.generate("flood", size=64, colors=20, seed=1)


@pytest.mark.parametrize("threads", [1, 3, None])
def test_a_batch_gives_the_answers_of_single_calls_in_order(threads: int) -> None:
    expected = [repr(bitsweep.flood(board)) for board in BOARDS]
    for boards in [BOARDS, iter(BOARDS), np.array(BOARDS, order="F")]:
        assert list(map(repr, bitsweep.batch("flood", boards, threads=threads))) == expected


def test_threads_on_one_puzzle_give_the_length_and_hints_of_one() -> None:
    board = bitsweep.generate("flood", size=20, colors=8, seed=1)
    alone, shared = (bitsweep.flood(board, hints=True, threads=n) for n in (1, 3))
    assert (shared.status, shared.length, shared.hints) == ("optimal", alone.length, alone.hints)
    assert shared.nodes != alone.nodes == bitsweep.flood(board, hints=True).nodes


def test_one_text_may_hold_the_whole_batch() -> None:
    answers = bitsweep.batch("flood", "2\n0 1\n1 2\n2\n0 1\n1 1\n0\n")
    assert [answer.length for answer in answers] == [2, 1]


def test_no_puzzles_give_no_answers() -> None:
    assert bitsweep.batch("escape", []) == []


def interrupted(call: Callable[[], object]) -> KeyboardInterrupt:
    """The timer is a Python thread, so it can fire only if the endless call releases the GIL."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT])

    def run() -> None:
        timer.start()
        call()

    with pytest.raises(KeyboardInterrupt) as caught:
        run()
    timer.join()
    return caught.value


@pytest.mark.parametrize(
    "call",
    [
        lambda: bitsweep.flood(ENDLESS),
        lambda: bitsweep.flood(ENDLESS, threads=2),
        lambda: bitsweep.flood(ENDLESS, hints=True),
        lambda: bitsweep.flood(ENDLESS, proof=True),
        lambda: bitsweep.batch("flood", [ENDLESS] * 9, threads=3),
        lambda: bitsweep.flood(ENDLESS, start="any"),
        lambda: next(bitsweep.stream("flood", [ENDLESS] * 9)),
        lambda: bitsweep.generate("flood", size=3, colors=2, length=8, time_limit=float("inf")),
    ],
)
def test_ctrl_c_ends_an_endless_call_and_the_module_goes_on(call: Callable[[], object]) -> None:
    interrupted(call)
    assert bitsweep.flood([[0, 1]]).length == 1


def test_ctrl_c_keeps_the_answers_found_so_far() -> None:
    boards = [[[0, 1]], ENDLESS, [[0, 1]]]
    error = interrupted(lambda: bitsweep.batch("flood", boards, threads=1))
    assert [answer.status for answer in error.answers] == ["optimal", "bounded"]


def test_an_event_cancels_searches_on_other_threads() -> None:
    cancel = threading.Event()
    small = bitsweep.generate("flood", size=16, colors=16, seed=1)
    with ThreadPoolExecutor(2) as pool:
        running = [
            pool.submit(bitsweep.flood, ENDLESS, cancel=cancel),
            pool.submit(bitsweep.flood, small, memory=0, cancel=cancel),
        ]
        waiting = pool.submit(bitsweep.batch, "flood", BOARDS, cancel=cancel)
        threading.Timer(1, cancel.set).start()
    for future in running:
        assert [answer.status for answer in future.exception().answers] == ["bounded"]
    assert isinstance(waiting.exception(), CancelledError)
    assert waiting.exception().answers == []


def test_ctrl_c_ends_a_pool_whose_calls_have_an_event() -> None:
    def solve_all() -> None:
        cancel = threading.Event()
        with ThreadPoolExecutor(2) as pool:
            try:
                list(pool.map(lambda board: bitsweep.flood(board, cancel=cancel), [ENDLESS] * 4))
            finally:
                cancel.set()

    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        solve_all()


def test_an_engine_serves_one_call_at_a_time() -> None:
    engine = bitsweep.Engine()

    class Intruder:
        def is_set(self) -> bool:
            return bool(bitsweep.flood([[0, 1]], engine=engine))

    with pytest.raises(RuntimeError, match="in use"):
        bitsweep.flood([[0, 1]], engine=engine, cancel=Intruder())
    assert bitsweep.flood([[0, 1]], engine=engine).length == 1
