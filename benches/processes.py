#!/usr/bin/env python3
"""Times whole processes side by side. Linux only.

    benches/processes.py --gui PATH --cli PATH --c 'COMMAND' --python 'COMMAND'

The two peers are any solutions that read a case on standard input.
"""

import argparse
import os
import random
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ENV = {**os.environ, "LC_ALL": "C"}


def spiral(side, r, c):
    ring = min(r, c, side - 1 - r, side - 1 - c)
    return (1, 4)[(ring + (r == ring + 1 and c == ring)) % 2]


SHAPES = {
    "one region": lambda side, r, c: 4,
    "snake": lambda side, r, c: 4 if r % 2 == 0 or c == r // 2 % 2 * (side - 1) else 2,
    "comb": lambda side, r, c: 4 if c % 2 == 0 or r == side - 1 else 2,
    "checkerboard": lambda side, r, c: 3 + (r + c) % 2,
    "random": lambda side, r, c: 1 + int(random.random() * 9),
    "random of two": lambda side, r, c: 3 + random.getrandbits(1),
}


def write_case(path, side, moves, number):
    random.seed(1)
    with open(path, "w") as file:
        print(side, side, moves, file=file)
        for r in range(side):
            print(" ".join([" 123456789"[number(side, r, c)] for c in range(side)]), file=file)
    return path


def run_once(command, case):
    """Wall seconds and peak megabytes, with the case on standard input."""
    words = shlex.split(command)
    files = [(os.POSIX_SPAWN_OPEN, 0, case, os.O_RDONLY, 0), (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(words[0], words, ENV, file_actions=files), 0)
    assert status == 0, command
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def side_by_side(rounds, *runs):
    """The median seconds of each (command, case). They take turns, so that the machine's drift touches all alike."""
    return [statistics.median(times) for times in zip(*([run_once(*run)[0] for run in runs] for _ in range(rounds)))]


def judge_sized(args, folder):
    short, long, longest = (write_case(folder / str(k), 20, k, SHAPES["one region"]) for k in (1000, 10**8, 10**18))
    commands = {"with gui": f"{args.gui} solve", "without gui": f"{args.cli} solve", "C": args.c, "Python": args.python}
    answers = {subprocess.check_output(shlex.split(c), input=short.read_bytes()).strip() for c in commands.values()}
    assert len(answers) == 1, answers
    times = dict(zip(commands, side_by_side(101, *((command, short) for command in commands.values()))))
    for name, taken in times.items():
        ratios = f"Python/this {times['Python'] / taken:.0f}, C/this {times['C'] / taken:.1f}"
        print(f"20x20 K=1000, {name}: {taken * 1e3:.2f} ms; {ratios}")
    for name in ("with gui", "without gui"):
        peer, ours = side_by_side(21, (args.c, long), (commands[name], long))
        print(f"20x20 K=1e8, {name}: {ours * 1e3:.2f} ms; C {peer * 1e3:.0f} ms, C/this {peer / ours:.0f}")
    at_long, at_longest = side_by_side(301, (commands["with gui"], long), (commands["with gui"], longest))
    print(f"20x20, with gui: K=1e18 takes {at_longest / at_long:.2f} times K=1e8")


def large(args, folder):
    for name, shape in SHAPES.items():
        small, big = (write_case(folder / str(side), side, 10**6, shape) for side in (1024, 4096))
        solve = f"{args.gui} solve"
        ours, words, smaller = side_by_side(11, (solve, big), ("wc -w", big), (solve, small))
        megabytes = run_once(solve, big)[1]
        print(f"4096 {name}: {ours * 1e3:.0f} ms, {ours / words:.2f} of wc, {megabytes:.0f} MB, {ours / smaller:.1f} times 1024")
    case = write_case(folder / "spiral", 4096, 10**18, spiral)
    print("4096 spiral K=1e18: {:.1f} s, {:.0f} MB".format(*run_once(f"{args.gui} solve", case)))


def par(args, folder):
    for regions in (12, 13):
        stripes = lambda side, r, c: 1 + (r // 5 * 4 + c // 5) % 6 if r // 5 * 4 + c // 5 < regions and c % 5 else 7
        case = write_case(folder / "par", 20, 0, stripes)
        print("par of {} regions on 20x20: {:.2f} s, {:.0f} MB".format(regions, *run_once(f"{args.gui} par", case)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag in ("--gui", "--cli", "--c", "--python"):
        parser.add_argument(flag, required=True)
    with tempfile.TemporaryDirectory() as scratch:
        for part in (judge_sized, large, par):
            part(parser.parse_args(), Path(scratch))
