"""Plays the example game over the serial port, and holds it to a board that is flooded here."""

import re
import subprocess
import threading
import tomllib

from chips import BUILD, EXAMPLE, HARNESS, Chip, Failure

SIDE = 14
HANG_SECONDS = 120
COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def flood(cells: str, color: str) -> str:
    """The board after one move."""
    flooded, waiting = set(), [0]
    while waiting:
        cell = waiting.pop()
        if cell not in flooded and 0 <= cell < len(cells) and cells[cell] == cells[0]:
            flooded.add(cell)
            waiting += [cell - SIDE, cell + SIDE]
            waiting += [side for side in (cell - 1, cell + 1) if side // SIDE == cell // SIDE]
    return "".join(color if cell in flooded else old for cell, old in enumerate(cells))


class Terminal:
    """The player's end of the serial port."""

    def __init__(self, qemu: subprocess.Popen[str]) -> None:
        if qemu.stdin is None or qemu.stdout is None:
            raise Failure("QEMU has no pipes")
        self.keys, self.screen = qemu.stdin, qemu.stdout

    def press(self, keys: str) -> None:
        self.keys.write(keys)
        self.keys.flush()

    def expect(self, pattern: str) -> re.Match[str]:
        line = self.screen.readline()
        found = re.fullmatch(pattern, COLOR_CODE.sub("", line).strip()) if line else None
        if not found:
            raise Failure(f"the game printed {line!r}, expected {pattern!r}")
        return found

    def expect_board(self, cells: str) -> None:
        self.expect("")
        for row in range(SIDE):
            self.expect(" ".join(cells[row * SIDE : (row + 1) * SIDE]))


def play_board(terminal: Terminal, cells: str, par: int, wasted: int) -> None:
    """Wastes some moves on the flood's own colour, then follows the hints."""
    terminal.expect_board(cells)
    terminal.expect("keys: .*")
    verdict = f"on par {par}"
    for played in range(par + wasted):
        terminal.expect(f"played {played}, {par - max(played - wasted, 0)} to go, {verdict}")
        if played < wasted:
            color, verdict = cells[0], f"over par {par}"
        else:
            terminal.press("h")
            color = terminal.expect(r"hint: (\d)")[1]
        terminal.press(color)
        cells = flood(cells, color)
        terminal.expect_board(cells)
    terminal.expect(f"flooded in {par + wasted}, {verdict}")
    if len(set(cells)) != 1:
        raise Failure(f"the game ended on {cells}")


def check(chip: Chip, par_error: int = 0) -> None:
    """The game has been built. Its boards are those of the harness, whose lengths are known."""
    config = tomllib.loads((EXAMPLE / ".cargo/config.toml").read_text())
    runner = config["target"][chip.target]["runner"].split()
    program = BUILD / chip.target / "release/game"
    boards = (HARNESS / "data/floods-14.txt").read_text().splitlines()
    pipe = subprocess.PIPE
    with subprocess.Popen([*runner, program], stdin=pipe, stdout=pipe, text=True) as qemu:
        watchdog = threading.Timer(HANG_SECONDS, qemu.kill)
        watchdog.start()
        try:
            terminal = Terminal(qemu)
            for wasted, key in enumerate("nq"):
                cells, par = boards[wasted].split()
                play_board(terminal, cells, int(par) + par_error, wasted)
                # A finished board takes no move and has no hint, and there is no seventh colour.
                for refused in "0h6":
                    terminal.press(refused)
                    terminal.expect("keys: .*")
                terminal.press(key)
            if qemu.wait():
                raise Failure(f"the game ended with status {qemu.returncode} on {chip.name}")
        finally:
            watchdog.cancel()
            qemu.kill()
