"""Judges figures against the goals, and against those that were last committed."""

import json
from pathlib import Path

from chips import Failure, command

FILE = Path(__file__).with_name("baseline.json")

# A binary repeats its counts exactly. The slack is for a `core` that was built in another way, by
# rustup or from source. Another compiler moves the figures much further.
SLACK = 0.01
SLACK_WITH_ANOTHER_COMPILER = 0.15


def compiler():
    return command("rustc", "--version").split()[1]


def read():
    return json.loads(FILE.read_text())


def write(figures):
    FILE.write_text(json.dumps({"rustc": compiler(), "targets": figures}, indent=2) + "\n")


def changes(baseline, chip, figures):
    """One line for each figure that differs."""
    before = baseline["targets"][chip.target]
    return [
        f"{chip.name}: {name} went from {before.get(name)} to {value}"
        for name, value in figures.items()
        if value != before.get(name)
    ]


def check_goals(chips, figures):
    missed = [
        f"{chip.name}: {name} is {figures[chip.target][name]}, over the goal of {goal}"
        for chip in chips
        for name, goal in chip.goals.items()
        if figures[chip.target][name] > goal
    ]
    if missed:
        raise Failure("\n".join(missed))


def check_regressions(baseline, figures):
    """Less is better for every figure. One that is missing is work that no longer finishes."""
    slack = SLACK if baseline["rustc"] == compiler() else SLACK_WITH_ANOTHER_COMPILER
    worse = [
        f"{target}: {name} regressed from {before} to {figures[target].get(name)}"
        for target, committed in baseline["targets"].items()
        for name, before in committed.items()
        if figures[target].get(name, float("inf")) > before * (1 + slack)
    ]
    if worse:
        raise Failure("\n".join([*worse, "If that is meant, run: bash .ci/firmware --update"]))
