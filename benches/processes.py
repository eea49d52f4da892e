#!/usr/bin/env python3
"""Times whole processes side by side. Linux only.

    benches/processes.py --gui PATH --cli PATH

The two paths are release builds with and without the window. They are set against the C++ and
Python solutions that the game teaches, so g++ is needed.
"""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ENV = {**os.environ, "LC_ALL": "C"}
LISTINGS = Path(__file__).resolve().parent.parent / "assets" / "listings"

Command = list[str]
# The number at a row and a column of a square board with the given side.
Shape = Callable[[int, int, int], int]

SHAPES: dict[str, Shape] = {
    "one region": lambda side, r, c: 4,
    "snake": lambda side, r, c: 4 if r % 2 == 0 or c == r // 2 % 2 * (side - 1) else 2,
    "checkerboard": lambda side, r, c: 3 + (r + c) % 2,
    "random": lambda side, r, c: 1 + int(random.random() * 9),
    "random of two": lambda side, r, c: 3 + random.getrandbits(1),
}


def spiral(side: int, r: int, c: int) -> int:
    ring = min(r, c, side - 1 - r, side - 1 - c)
    is_gap = r == ring + 1 and c == ring
    return (1, 4)[(ring + is_gap) % 2]


def patches(count: int) -> Shape:
    """So many separate regions on a floor."""

    def number(side: int, r: int, c: int) -> int:
        patch = r // 5 * 4 + c // 5
        return 1 + patch % 6 if patch < count and c % 5 else 7

    return number


def write_case(path: Path, side: int, moves: int, number: Shape) -> Path:
    random.seed(1)
    with open(path, "w") as file:
        print(side, side, moves, file=file)
        for r in range(side):
            print(" ".join([" 123456789"[number(side, r, c)] for c in range(side)]), file=file)
    return path


def run_once(command: Command, case: Path) -> tuple[float, float]:
    """Wall seconds and peak megabytes, with the case on standard input."""
    files = [
        (os.POSIX_SPAWN_OPEN, 0, case, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, ENV, file_actions=files), 0)
    assert status == 0, command
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def side_by_side(rounds: int, commands: list[Command], case: Path) -> list[float]:
    """The median seconds of each. They take turns, so that the machine's drift touches all alike."""
    turns = [[run_once(command, case)[0] for command in commands] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*turns)]


def judge_sized(gui: str, cli: str, folder: Path) -> None:
    compiled = str(folder / "solution")
    subprocess.run(["g++", "-O2", "-o", compiled, LISTINGS / "solution.cpp"], check=True)
    commands = {
        "with the window": [gui, "solve"],
        "without it": [cli, "solve"],
        "C++ listing": [compiled],
        "Python listing": ["python3", str(LISTINGS / "solution.py")],
    }
    case = write_case(folder / "case", 20, 1000, SHAPES["one region"])
    answers = {subprocess.check_output(each, input=case.read_bytes()) for each in commands.values()}
    assert len(answers) == 1, answers
    for name, seconds in zip(commands, side_by_side(21, list(commands.values()), case)):
        print(f"20x20, K = 1000, {name}: {seconds * 1e3:.1f} ms")


def large(cli: str, folder: Path) -> None:
    for name, shape in SHAPES.items():
        case = write_case(folder / "case", 4096, 10**6, shape)
        ours, words = side_by_side(7, [[cli, "solve"], ["wc", "-w"]], case)
        megabytes = run_once([cli, "solve"], case)[1]
        print(f"4096x4096, {name}: {ours * 1e3:.0f} ms, wc -w {words * 1e3:.0f} ms, {megabytes:.0f} MB")
    seconds, megabytes = run_once([cli, "solve"], write_case(folder / "case", 4096, 10**18, spiral))
    print(f"4096x4096, spiral, K = 10^18: {seconds:.1f} s, {megabytes:.0f} MB")


def par(cli: str, folder: Path) -> None:
    seconds, megabytes = run_once([cli, "par"], write_case(folder / "case", 20, 0, patches(13)))
    print(f"par of 13 regions on 20x20: {seconds:.2f} s, {megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--gui", required=True)
    parser.add_argument("--cli", required=True)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        judge_sized(args.gui, args.cli, Path(scratch))
        large(args.cli, Path(scratch))
        par(args.cli, Path(scratch))


if __name__ == "__main__":
    main()
