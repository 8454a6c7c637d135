"""Writes the baseline's figures into docs/embedding.md, between its `measured` markers."""

import re

from chips import CHIPS, ROOT, Failure

PAGE = ROOT / "docs/embedding.md"
SETS = {
    "flood": ("8×8 flood", "Flood<u64, 6>"),
    "flood9": ("9×9 flood", "Flood<u128, 6>"),
    "flood9_regions": ("9×9 flood, by regions", "Flood<Wide<2>, 6, 81>"),
    "flood12": ("12×12 flood", "Flood<Wide<2>, 6, 144>"),
    "flood14": ("14×14 flood", "Flood<Wide<3>, 6, 196>"),
    "escape": ("Hard maze", "Escape<u64>"),
    "gather": ("Gathering", "Gather<u64>"),
}
# The sets that are also run with other stores, and on a wider sample.
FLOODS = ["flood", "flood9", "flood12", "flood14"]
NAMES = [chip.name for chip in CHIPS]


def table(header, rows):
    def line(cells):
        texts = (f"{cell:,}" if isinstance(cell, int) else cell for cell in cells)
        return f"| {' | '.join(texts)} |\n"

    return line(header) + "|---|" + "--:|" * (len(header) - 1) + "\n" + "".join(map(line, rows))


def sections(baseline):
    """The text for each marker."""
    chips = [baseline["targets"][chip.target] for chip in CHIPS]
    m0, m4, _ = chips
    titles = [SETS[key][0] for key in FLOODS]

    def choice(key, title, name):
        solver = f"`FixedSolver<{name}, {m0[f'{key}_frames']}, {m0[f'{key}_store_words']}>`"
        ram = max(figures[f"{key}_ram_bytes"] for figures in chips)
        average = "median" if key == "gather" else "mean"
        return [title, solver, ram, *(figures[f"{key}_{average}_instructions"] for figures in chips)]

    def store_row(words):
        floods = (m4.get(f"store{words}_{key}_mean_instructions", "") for key in FLOODS)
        numbers = range(1, m4["escape_puzzles"] + 1)
        mazes = [m4.get(f"store{words}_maze{number}_mean_instructions") for number in numbers]
        return [words, *floods, sum(mazes) // len(mazes) if all(mazes) else ""]

    def by_set(title, figures, name):
        return [title, *(figures.get(name.format(key), "") for key in FLOODS)]

    def flash(key, title):
        sizes = ([figures[f"flash_{key}_o{level}_bytes"] for level in "s3"] for figures in chips)
        return [title, *(f"{small:,} / {fast:,}" for small, fast in sizes)]

    ranks = {"p50": "Median", "p90": "90th percentile", "p99": "99th percentile"}
    ranks |= {"p999": "99.9th percentile", "worst": "Worst seen"}
    calls = {"start": "`start`", "node": "`run(1)`", "quick": "`quick_solution`"}
    programs = {"flood": "Flood", "escape": "Escape", "gather": "Gather", "both": "Flood and escape"}
    programs |= {"quick": "Those two, with `quick_solution`", "game": "A 14×14 game: seed, play, read back, hint, `quick_solution`"}
    return {
        "compiler": f"The figures come from `bash .ci/firmware`, with Rust {baseline['rustc']}.\n",
        "choices": table(
            ["Puzzle", "Solver", "RAM, bytes", *NAMES],
            [choice(key, *names) for key, names in SETS.items()],
        ).replace("|---|--:|", "|---|---|"),
        "stores": table(
            ["Store words", *titles, SETS["escape"][0]],
            [store_row(words) for words in [0, 64, 128, 256, 512, 1024, 2048, 4096]],
        ),
        "times": table(
            ["Instructions", *titles],
            [
                by_set("Boards in the sample", m4, "sample_{}_puzzles"),
                *(by_set(title, m4, f"sample_{{}}_{key}_instructions") for key, title in ranks.items()),
            ],
        ),
        "calls": table(
            ["Longest call, Cortex-M0", *calls.values()],
            [
                [title, *(m0[f"{key}_longest_{call}_instructions"] for call in calls)]
                for key, (title, _) in SETS.items()
            ],
        ),
        "hints": f"All the hints of a solved 12×12 board take {m4['flood12_hints_mean_instructions']:,} instructions"
        " on the Cortex-M4, in the mean.\n",
        "flash": table(
            ["Bytes at opt-level s / 3", *NAMES],
            [flash(key, title) for key, title in programs.items()],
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
