"""Measures the harness on each chip and judges the figures. `.ci/firmware` provides the tools."""

import argparse
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import baseline
import guarantees
import tables
from chips import CHIPS, OPT_LEVELS, Failure, added_size, build, run, say

SOLVERS = ["flood", "escape", "gather", "both", "quick", "game"]
SETS = ["gatherings", "floods", "regions", "floods12", "hints", "floods14", "mazes"]
M4 = CHIPS[1]


def measure(chips, programs, levels):
    """Returns each target's figures, and prints them as JSON."""
    figures = {chip.target: {} for chip in chips}
    for level in levels:
        say(f"flash at opt-level {level}")
        build(chips, [f"size_{solver}" for solver in ["none", *SOLVERS]], level=level)
        for chip in chips:
            for solver in SOLVERS:
                size = added_size(chip, f"size_{solver}")
                figures[chip.target][f"flash_{solver}_o{level}_bytes"] = size.flash
    say(f"running {', '.join(programs)}")
    build(chips, programs)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            (chip, pool.submit(run, chip, program))
            for program in programs
            for chip in chips
            if program != "sample" or chip is M4
        ]
    for chip, finished in runs:
        figures[chip.target] |= finished.result()
    for target, own in figures.items():
        own["flash_bytes"] = own["flash_both_o3_bytes"]
        print(json.dumps({"target": target} | own), flush=True)
    return figures


def measure_everything():
    return measure(CHIPS, ["sample", *SETS, "stores"], OPT_LEVELS)


def check_judges(committed):
    """Shows that the goals and the baseline can be missed."""
    tripled = {
        target: {name: value * (3 if "bytes" in name else 1) for name, value in figures.items()}
        for target, figures in committed["targets"].items()
    }
    for chip in CHIPS:
        for name, goal in chip.goals.items():
            over = {chip.target: committed["targets"][chip.target] | {name: goal + 1}}
            guarantees.expect_failure(
                f"{name} over its goal on {chip.name}", name, lambda: baseline.check_goals([chip], over)
            )
    for complaint, check in [
        ("regressed", lambda: baseline.check_regressions(committed, tripled)),
        ("differs", lambda: tables.check(committed | {"targets": tripled})),
    ]:
        guarantees.expect_failure(f"planted figures ({complaint})", complaint, check)


def check_everything():
    """Goes on after a failure, so that a missed goal does not hide a broken guarantee."""
    figures = measure_everything()
    committed = baseline.read()
    if figures != committed["targets"]:
        say("the figures differ from the baseline; --update records them")
    failures = 0
    for check in [
        lambda: baseline.check_goals(CHIPS, figures),
        lambda: baseline.check_regressions(committed, figures),
        lambda: tables.check(committed),
        lambda: check_judges(committed),
        guarantees.check_lints,
        guarantees.check_16_bits,
        lambda: guarantees.check_guarantees(figures),
        lambda: guarantees.check_planted_faults(figures),
    ]:
        try:
            check()
        except Failure as failure:
            say(f"FAILED: {failure}")
            failures += 1
    if failures:
        raise Failure(f"{failures} of the firmware's checks failed; see FAILED above")


def update():
    figures = measure_everything()
    baseline.write(figures)
    tables.write(baseline.read())
    baseline.check_goals(CHIPS, figures)


def quick(chip):
    figures = measure([chip], SETS, ["3", "s"])
    for change in baseline.changes(baseline.read(), chip, figures[chip.target]):
        say(change)
    baseline.check_goals([chip], figures)


def chip_named(part):
    found = [chip for chip in CHIPS if part.lower() in f"{chip.name} {chip.target}".lower()]
    if len(found) != 1:
        targets = ", ".join(chip.target for chip in CHIPS)
        raise argparse.ArgumentTypeError(f"'{part}' should match exactly one of {targets}")
    return found[0]


def main():
    parser = argparse.ArgumentParser(prog="bash .ci/firmware")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--update", action="store_true", help="rewrite the baseline and the docs")
    mode.add_argument("--quick", metavar="TARGET", type=chip_named, help="measure one target")
    arguments = parser.parse_args()
    try:
        if arguments.update:
            update()
        elif arguments.quick:
            quick(arguments.quick)
        else:
            check_everything()
    except Failure as failure:
        sys.exit(str(failure))


main()
