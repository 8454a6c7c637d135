"""Prints the CPU time of a one-thread batch, as a multiple of the command's on the same puzzles.

Its argument is a release build of the command. It needs numpy and a Unix.
"""

import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import numpy as np

import bitsweep

SETS: list[tuple[Literal["flood", "escape"], int, int]] = [
    ("flood", 4, 30_000),
    ("flood", 8, 20_000),
    ("flood", 14, 1_000),
    ("escape", 8, 1_000),
]


def cpu_seconds() -> float:
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def best_of_five(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = cpu_seconds()
        work()
        times.append(cpu_seconds() - began)
    return min(times)


def main(command: str) -> None:
    for game, size, count in SETS:
        options = [f"--size={size}", f"--count={count}", "--seed=1"]
        text = subprocess.check_output([command, "generate", game, *options])
        puzzles = bitsweep.generate(game, size=size, count=count, seed=1)
        inputs: dict[str, Any] = {"text": text.decode(), "list": puzzles}
        if game == "flood":
            inputs["array"] = np.array(puzzles)

        solve = [command, game, "--threads=1"]
        base = best_of_five(
            partial(subprocess.run, solve, input=text, stdout=subprocess.DEVNULL, check=True)
        )
        print(f"{game} {size}x{size}: command {base / count * 1e6:.1f} us a puzzle", end="")
        for name, given in inputs.items():
            seconds = best_of_five(partial(bitsweep.batch, game, given, threads=1))
            print(f", {name} {seconds / base:.2f}", end="")
        print()


if __name__ == "__main__":
    main(sys.argv[1])
