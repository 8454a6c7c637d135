"""The installed package, as an interpreter and an index see it."""

import subprocess
import sys
from importlib import metadata

import pytest

SMALL_STACK = """
import threading
from concurrent.futures import ThreadPoolExecutor
import bitsweep

def work():
    puzzle = bitsweep.generate("{game}", size={size}, seed=1)
    for options in [dict(), dict(hints=True), dict(proof=True)]:
        answer = bitsweep.{game}(puzzle, time_limit=0.2, **options)
    bitsweep.batch("{game}", [puzzle], node_limit=0)
    return answer.length == bitsweep.verify(answer.proof)[0].length

threading.stack_size(128 << 10)
print(ThreadPoolExecutor().submit(work).result())
"""


@pytest.mark.parametrize(
    ("game", "size"),
    [("flood", 8), ("flood", 16), ("flood", 128), ("escape", 16), ("gather", 16), ("escape", 32)],
)
def test_a_thread_needs_only_a_small_stack(game: str, size: int) -> None:
    script = SMALL_STACK.format(game=game, size=size)
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"


def test_the_wheel_has_its_licences_and_a_description() -> None:
    texts = {file.name: file for file in metadata.files("bitsweep")}
    assert "Permission is hereby granted" in texts["LICENSE-MIT"].read_text()
    assert "Apache License" in texts["LICENSE-APACHE"].read_text()
    assert "import bitsweep" in texts["METADATA"].read_text()
