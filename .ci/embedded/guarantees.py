"""The checks that yield no figure, and the planted faults which show that each check can fail."""

import re

import game
from chips import BUILD, CHIPS, EXAMPLE, HARNESS, OPT_LEVELS, Chip, Failure
from chips import added_size, build, cargo, command, run, say

# Each static cell adds a flag, and padding to align it.
CELL_OVERHEAD = 32


def check_lints():
    say("rustfmt and clippy")
    for package in EXAMPLE, HARNESS, HARNESS / "calls":
        command("cargo", "fmt", "--check", folder=package)
        cargo("clippy", CHIPS, "--locked", "--", "-Dwarnings", package=package)


def check_16_bits():
    """Compiles every call to machine code, which evaluates each constant and lays out each type."""
    say("a 16-bit target")
    command(
        *"cargo build --release --package=calls --target=msp430-none-elf".split(),
        folder=HARNESS,
        CARGO_TARGET_DIR=str(BUILD),
        CARGO_PROFILE_RELEASE_LTO="off",
    )


def check_example(chip):
    """Runs the example as a user would. Its board takes 11 moves."""
    output = cargo("run", [chip], package=EXAMPLE)
    expected = (
        r"flood, shortest:( [0-5]){11}\n"
        r"flood needs at least ([1-9]|10|11) moves\n"
        r"flood, quick:( [0-5]){11,}\n"
        r"escape, shortest: east east east north east east west north north north west\n"
    )
    if not re.fullmatch(expected, output):
        raise Failure(f"the example printed a wrong answer on {chip.name}:\n{output}")


def check_bss(chip, figures, **options):
    build([chip], ["size_none", "size_both"], **options)
    size = added_size(chip, "size_both")
    workspaces = figures["flood_static_bytes"] + figures["escape_static_bytes"]
    if size.data or not workspaces <= size.bss <= workspaces + CELL_OVERHEAD:
        raise Failure(f"{chip.name}: .bss should hold the workspaces' {workspaces} bytes: {size}")


def check_statics(chip: Chip) -> None:
    size = added_size(chip, "size_statics")
    if size.data or not size.bss:
        raise Failure(f"{chip.name}: .bss should hold a solver of every type: {size}")


def check_guarantees(figures):
    for level in OPT_LEVELS:
        say(f"guarantees at opt-level {level}")
        build(CHIPS, ["whole_api", "in_place", "size_none", "size_both", "size_statics"], level=level)
        for chip in CHIPS:
            check_bss(chip, figures[chip.target], level=level)
            check_statics(chip)
            run(chip, "in_place", level=level)
    say("the defmt feature")
    build(CHIPS[:1], ["whole_api"], level="s", feature="defmt")
    say("the example")
    cargo("build", CHIPS, package=EXAMPLE)
    for chip in CHIPS:
        check_example(chip)
        game.check(chip)
    expect_failure("a wrong par", "the game printed", lambda: game.check(CHIPS[0], par_error=1))


def expect_failure(what, complaint, check):
    try:
        check()
    except Failure as failure:
        if complaint not in str(failure):
            raise Failure(f"{what} should fail with '{complaint}', but:\n{failure}") from None
        say(f"caught {what}")
    else:
        raise Failure(f"{what} went unnoticed")


def check_planted_faults(figures):
    def links(program):
        return lambda chip, **options: build([chip], [program], **options)

    def runs(program):
        return lambda chip, **options: run(chip, program, **options)

    def is_in_bss(chip, **options):
        check_bss(chip, figures[chip.target], **options)

    # How a link fails and how a failed run ends differ by architecture, so those go on both.
    m0, m4, rv32 = CHIPS
    for fault, chips, check, complaint in [
        ("panic", [m0, rv32], links("whole_api"), "undefined symbol: a_panic_path_is_linked"),
        ("allocation", [m0], links("whole_api"), "no global memory allocator"),
        ("not-send", [m0], links("whole_api"), "cannot be sent between threads"),
        ("not-const", [m0], links("size_both"), "limited to constant functions"),
        ("data", [m0], is_in_bss, ".bss should hold"),
        ("stack-copy", [m4], runs("in_place"), "could hold a copy"),
        ("wrong-move", [m0, rv32], runs("mazes"), "does not solve"),
        ("long-answer", [m4], runs("floods"), "wrong length"),
        ("other-tie-break", [m4], runs("mazes"), "not the first shortest"),
        ("high-bound", [m4], runs("mazes"), "the lower bound"),
        ("idle-hint", [m4], runs("floods"), "a hint gains no move"),
        ("short-fallback", [m4], runs("mazes"), "the quick solution fails"),
    ]:
        for chip in chips:
            expect_failure(
                f"a planted fault on {chip.name} ({fault})",
                complaint,
                lambda: check(chip, level="s", feature=f"plant-{fault}"),
            )
