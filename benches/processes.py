#!/usr/bin/env python3
"""Times whole processes side by side. Needs hyperfine and GNU time.

    benches/processes.py --gui PATH --cli PATH --c 'COMMAND' --python 'COMMAND'

The two peers are any solutions that read a case on standard input.
"""

import argparse
import json
import os
import random
import shlex
import subprocess
import tempfile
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


def seconds(command, case, runs):
    """The median wall time, with the case on standard input."""
    with tempfile.NamedTemporaryFile() as report:
        flags = ["--shell=none", "--style=none", f"--runs={runs}", f"--warmup={min(runs - 1, 3)}"]
        timed = ["hyperfine", *flags, "--export-json", report.name, "--", command]
        # Older versions of hyperfine cannot redirect standard input, so the shell's cost is measured and removed.
        if case:
            timed = [word for word in timed if word != "--shell=none"][:-1] + [f"{command} < {case}"]
        subprocess.run(timed, env=ENV, check=True, stderr=subprocess.DEVNULL)
        return json.loads(Path(report.name).read_text())["results"][0]["median"]


def once(command):
    """Wall seconds and peak megabytes."""
    run = subprocess.run(["time", "-f", "%e %M", *shlex.split(command)], capture_output=True, text=True, check=True)
    wall, kilobytes = run.stderr.split()[-2:]
    return float(wall), int(kilobytes) * 1024 / 1e6


def judge_sized(args, folder):
    cases = {k: write_case(folder / f"k{k}", 20, k, SHAPES["one region"]) for k in (0, 1000, 10**6, 10**8, 10**18)}
    commands = {"with gui": f"{args.gui} solve", "without gui": f"{args.cli} solve", "C": args.c, "Python": args.python}
    answers = {subprocess.check_output(shlex.split(c), input=cases[1000].read_bytes()).strip() for c in commands.values()}
    assert len(answers) == 1, answers
    times = {name: seconds(command, cases[1000], 10 if name == "Python" else 300) for name, command in commands.items()}
    for name, time in times.items():
        print(f"20x20 K=1000, {name}: {time * 1e3:.2f} ms; Python/this {times['Python'] / time:.0f}, C/this {times['C'] / time:.1f}")
    print(f"20x20 K=1000, C net of its start-up: {(times['C'] - seconds(args.c, cases[0], 300)) * 1e6:.0f} us")
    ours = {k: seconds(commands["with gui"], cases[k], 300) for k in (10**8, 10**18)}
    # At 10^8 a stepping solution takes minutes, and can only be slower than at 10^6.
    peer_moves = 10**8 if args.long else 10**6
    peer = seconds(args.c, cases[peer_moves], 1)
    print(f"20x20 K=1e8: {ours[10**8] * 1e3:.2f} ms; K=1e18: {ours[10**18] * 1e3:.2f} ms")
    print(f"C at K={peer_moves:.0e}: {peer:.1f} s, {peer / ours[10**8]:.0f} times ours at K=1e8")


def large(args, folder):
    for name, shape in SHAPES.items():
        small, big = (write_case(folder / str(side), side, 10**6, shape) for side in (1024, 4096))
        ours, words = seconds(f"{args.gui} solve {big}", None, 10), seconds(f"wc -w {big}", None, 10)
        growth, megabytes = ours / seconds(f"{args.gui} solve {small}", None, 20), once(f"{args.gui} solve {big}")[1]
        print(f"4096 {name}: {ours * 1e3:.0f} ms, {ours / words:.2f} of wc, {megabytes:.0f} MB, {growth:.1f} times 1024")
    case = write_case(folder / "spiral", 4096, 10**18, spiral)
    print("4096 spiral K=1e18: {:.1f} s, {:.0f} MB".format(*once(f"{args.gui} solve {case}")))


def par(args, folder):
    for regions in (12, 13):
        stripes = lambda side, r, c: 1 + (r // 5 * 4 + c // 5) % 6 if r // 5 * 4 + c // 5 < regions and c % 5 else 7
        case = write_case(folder / "par", 20, 0, stripes)
        print("par of {} regions on 20x20: {:.2f} s, {:.0f} MB".format(regions, *once(f"{args.gui} par {case}")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag in ("--gui", "--cli", "--c", "--python"):
        parser.add_argument(flag, required=True)
    parser.add_argument("--long", action="store_true", help="run the C peer for all 10^8 moves")
    with tempfile.TemporaryDirectory() as scratch:
        for part in (judge_sized, large, par):
            part(parser.parse_args(), Path(scratch))
