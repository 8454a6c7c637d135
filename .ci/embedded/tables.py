"""Writes the baseline's figures into docs/embedding.md, between its `measured` markers."""

import re

from chips import CHIPS, OPT_LEVELS, ROOT, Failure

PAGE = ROOT / "docs/embedding.md"
SETS = {"flood": "8×8 floods", "flood9": "9×9 floods", "escape": "Hard mazes"}
NAMES = [chip.name for chip in CHIPS]


def table(header, rows):
    def line(cells):
        texts = (f"{cell:,}" if isinstance(cell, int) else cell for cell in cells)
        return f"| {' | '.join(texts)} |\n"

    return line(header) + "|---|" + "--:|" * (len(header) - 1) + "\n" + "".join(map(line, rows))


def sections(baseline):
    """The text for each marker."""
    chips = [baseline["targets"][chip.target] for chip in CHIPS]
    first = chips[0]

    def row(title, name):
        return [title, *(figures[name] for figures in chips)]

    def budget(title, name):
        cells = (f"{figures[name]:,} ({chip.goals[name]:,})" for chip, figures in zip(CHIPS, chips))
        return [title, *cells]

    def workspace(key, title):
        moves, quick = (first[f"{key}_total_{name}"] for name in ["moves", "quick_moves"])
        count = first[f"{key}_puzzles"]
        sizes = (first[f"{key}_{name}"] for name in ["frames", "store_words", "static_bytes"])
        return [title, count, *sizes, f"{moves / count:.1f}", f"{quick / count:.1f}"]

    def store_rows(columns):
        """A row for each size of store, and in it the instructions for each (figures, set)."""
        figures, key = columns[0]
        for words in re.findall(rf"store(\d+)_{key}_static_bytes", " ".join(figures)):
            unfinished = f"over {figures['store_patience']:,}"
            yield [
                int(words),
                figures[f"store{words}_{key}_static_bytes"],
                *(own.get(f"store{words}_{name}_mean_instructions", unfinished) for own, name in columns),
            ]

    mazes = range(1, first["escape_puzzles"] + 1)
    calls = {"start": "`new` and `start`", "node": "`run(1)`"}
    calls |= {"solution": "all of `solution`", "quick": "all of `quick_solution`"}
    solvers = {"flood": "Flood", "escape": "Escape", "both": "Both"}
    return {
        "compiler": f"The figures come from `bash .ci/firmware`, with Rust {baseline['rustc']}.\n",
        "budgets": table(
            ["Measured (budget)", *NAMES],
            [
                budget("Mean instructions for an 8×8 flood", "flood_mean_instructions"),
                budget("RAM for that, in bytes", "flood_ram_bytes"),
                budget("RAM for the hard mazes, in bytes", "escape_ram_bytes"),
                budget("Flash for both solvers, in bytes", "flash_bytes"),
            ],
        ),
        "sets": table(
            ["Set", "Puzzles", "Frames", "Store words", "Static bytes", "Mean moves", "Mean quick moves"],
            [workspace(key, title) for key, title in SETS.items()],
        ),
        "instructions": table(
            ["Instructions", *NAMES],
            [
                row("8×8 floods, worst", "flood_worst_instructions"),
                row("9×9 floods, mean", "flood9_mean_instructions"),
                row("9×9 floods, worst", "flood9_worst_instructions"),
                *(row(f"Hard maze {n}", f"escape_maze{n}_instructions") for n in mazes),
            ],
        ),
        "stack": table(
            ["Peak stack, in bytes", *NAMES],
            [row(title, f"{key}_stack_bytes") for key, title in SETS.items()],
        ),
        "flash": table(
            ["Flash, in bytes", *NAMES],
            [
                row(f"{title}, opt-level {level}", f"flash_{key}_o{level}_bytes")
                for key, title in solvers.items()
                for level in OPT_LEVELS
            ],
        ),
        "calls": table(
            ["Longest call, in instructions", *NAMES],
            [
                row(f"{title}, {call}", f"{key}_longest_{name}_instructions")
                for key, title in SETS.items()
                for name, call in calls.items()
            ],
        ),
        **{
            f"{key} stores": table(
                ["Store words", "Static bytes", *NAMES],
                store_rows([(figures, key) for figures in chips]),
            )
            for key in ["flood", "flood9"]
        },
        "maze stores": table(
            ["Store words", "Static bytes", *(f"Maze {number}" for number in mazes)],
            store_rows([(chips[NAMES.index("Cortex-M4")], f"maze{number}") for number in mazes]),
        ),
    }


def render(baseline):
    page = PAGE.read_text()
    for name, text in sections(baseline).items():
        marked = re.compile(rf"(<!-- measured: {name} -->\n).*?(<!-- end -->)", re.DOTALL)
        page, count = marked.subn(lambda found: f"{found[1]}\n{text}\n{found[2]}", page)
        if count != 1:
            raise Failure(f"{PAGE} has {count} markers for '{name}', expected 1")
    return page


def write(baseline):
    PAGE.write_text(render(baseline))


def check(baseline):
    if render(baseline) != PAGE.read_text():
        raise Failure(f"{PAGE} differs from the baseline; run: bash .ci/firmware --update")
