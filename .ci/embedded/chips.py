"""The three chips, and how to build, size and run a program for them."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples/firmware"
HARNESS = EXAMPLE / "harness"
BUILD = ROOT / "target/firmware"
OPT_LEVELS = ["3", "s", "z"]
HANG_SECONDS = 900


class Chip(NamedTuple):
    name: str
    target: str
    icount_shift: int
    own_goals: dict

    @property
    def goals(self):
        return {
            "flood_ram_bytes": 3 * 1024,
            "escape_ram_bytes": 8 * 1024,
            "gather_ram_bytes": 8 * 1024,
            "flood12_ram_bytes": 10 * 1024,
            "flood12_hints_ram_bytes": 10 * 1024,
            "flood14_ram_bytes": 14 * 1024,
            "flood14_stack_bytes": 2 * 1024,
            "flash_both_os_bytes": 16 * 1024,
            "flash_bytes": 18 * 1024,
        } | self.own_goals


M4_GOALS = {
    "flood_mean_instructions": 40_000,
    "flood9_mean_instructions": 130_000,
    "flood9_regions_mean_instructions": 100_000,
    "flood12_mean_instructions": 500_000,
    "flood12_hints_mean_instructions": 130_000,
    "flood14_mean_instructions": 8_000_000,
    "escape_mean_instructions": 12_000_000,
    "gather_median_instructions": 25_000_000,
}
CHIPS = [
    Chip("Cortex-M0", "thumbv6m-none-eabi", 8, {"flood_mean_instructions": 165_000}),
    Chip("Cortex-M4", "thumbv7em-none-eabihf", 8, M4_GOALS),
    Chip("RV32", "riscv32imac-unknown-none-elf", 0, {"flood_mean_instructions": 120_000}),
]


class Failure(Exception):
    """A check that did not pass, with all that the tools said."""


def say(message):
    print(message, file=sys.stderr, flush=True)


def command(*words, folder=ROOT, **variables):
    """Returns the command's standard output."""
    words = [str(word) for word in words]
    try:
        done = subprocess.run(
            words,
            cwd=folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=HANG_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{' '.join(words)} hangs") from None
    if done.returncode:
        raise Failure(f"{' '.join(words)} failed in {folder}:\n{done.stdout}{done.stderr}")
    return done.stdout


def cargo(verb, chips, *words, package=HARNESS, level="3", feature=None):
    return command(
        "cargo",
        verb,
        "--release",
        *(f"--target={chip.target}" for chip in chips),
        *([f"--features={feature}"] if feature else []),
        *words,
        folder=package,
        CARGO_TARGET_DIR=str(BUILD),
        CARGO_PROFILE_RELEASE_OPT_LEVEL=level,
    )


def build(chips, programs, **options):
    cargo("build", chips, *(f"--bin={program}" for program in programs), **options)


def run(chip, program, **options):
    """Builds a program of the harness, runs it under QEMU and returns the figures that it prints."""
    icount = f"shift={chip.icount_shift},sleep=off"
    output = cargo("run", [chip], f"--bin={program}", "--", "-icount", icount, **options)
    return {name: int(value) for name, value in map(str.split, output.splitlines())}


class Size(NamedTuple):
    flash: int
    data: int
    bss: int


def added_size(chip, program):
    """What the latest build of a program takes beyond the start-up code."""

    def size(name):
        path = BUILD / chip.target / "release" / name
        text, data = map(int, command("size", path).splitlines()[1].split()[:2])
        sections = [line.split() for line in command("size", "-A", path).splitlines()]
        bss = sum(int(fields[1]) for fields in sections if fields[:1] == [".bss"])
        return Size(text + data, data, bss)

    return Size(*(whole - base for whole, base in zip(size(program), size("size_none"))))
