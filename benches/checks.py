#!/usr/bin/env python3
"""Times whole checks by two builds, in turns, and prints the medians and their ratio.

    benches/checks.py OLD NEW [--rounds N]

Needs Python, GCC and Java. The window can move the learner's die once the first traced run has ended,
so for NEW the row "die moves" is the time until then. OLD is taken to show the die with its report.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WRONG_TURN = ("RIGHT_TURN = 1", "RIGHT_TURN = 3")
WRONG_ROLL = ("7 - south, top, east", "7 - south, 7 - top, east")
# A traced run, which has the trace in its working folder, makes the folder MARK as it ends.
MARKS = {
    "solution.py": ("print(total)", "import os\nif os.path.exists('dicewalk.trace'): os.makedirs('MARK', 0o777, True)"),
    "Main.java": (
        "System.out.println(total);",
        'if (new java.io.File("dicewalk.trace").exists()) new java.io.File("MARK").mkdir();',
    ),
}


@dataclass
class Work:
    title: str
    name: str
    source: str
    verdict: str
    target: float
    until_die_moves: bool = False


@dataclass
class Seconds:
    clock: float
    processor: float


def faulty(name: str, edit: tuple[str, str]) -> str:
    source = (ROOT / "tests/languages" / name).read_text(encoding="utf-8")
    assert edit[0] in source, f"{name} has no {edit[0]}"
    return source.replace(*edit)


def listing(name: str) -> str:
    return (ROOT / "assets/listings" / name).read_text(encoding="utf-8")


def all_work() -> list[Work]:
    works = []
    for name, target in [("solution.py", 0.15), ("Main.java", 0.3)]:
        answer, mark = MARKS[name]
        marked = faulty(name, WRONG_ROLL).replace(answer, f"{answer}\n{mark}")
        works += [
            Work("die moves", name, marked, "wrong_answer", target, until_die_moves=True),
            Work("wrong roll", name, faulty(name, WRONG_ROLL), "wrong_answer", 0.4),
            Work("wrong turn", name, faulty(name, WRONG_TURN), "wrong_answer", 0.4),
            Work("listing", name, listing(name), "accepted", 0.2),
        ]
    return works + [
        Work("wrong roll", "solution.c", faulty("solution.c", WRONG_ROLL), "wrong_answer", 1),
        Work("wrong turn", "solution.cpp", faulty("solution.cpp", WRONG_TURN), "wrong_answer", 1),
        Work("listing", "solution.cpp", listing("solution.cpp"), "accepted", 1),
    ]


def children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def check(binary: Path, work: Work, until_mark: bool) -> Seconds:
    with tempfile.TemporaryDirectory() as folder:
        source, mark = Path(folder, work.name), Path(folder, "mark")
        source.write_text(work.source.replace("MARK", mark.as_posix()), encoding="utf-8")
        started, used = time.time(), children_seconds()
        ran = subprocess.run([binary, "check", "--json", source], capture_output=True, check=False)
        ended = mark.stat().st_mtime if until_mark else time.time()
        assert ran.stdout and json.loads(ran.stdout)["verdict"] == work.verdict, ran
        return Seconds(ended - started, children_seconds() - used)


def compare(old: list[float], new: list[float]) -> str:
    before, after = statistics.median(old), statistics.median(new)
    return f"{before:6.2f} s {after:6.2f} s {after / before:5.2f}" if before else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    print(f"{'':24} {'on the clock: old, new':>23} target  {'processor: old, new':>23}")
    for work in all_work():
        old, new = [], []
        for _ in range(args.rounds):
            old.append(check(args.old.resolve(), work, until_mark=False))
            new.append(check(args.new.resolve(), work, until_mark=work.until_die_moves))
        clock = compare([it.clock for it in old], [it.clock for it in new])
        processor = compare([it.processor for it in old], [it.processor for it in new])
        processor = "" if work.until_die_moves else processor
        print(f"{work.name:13}{work.title:11} {clock} {work.target:6.2f}  {processor}", flush=True)


if __name__ == "__main__":
    main()
