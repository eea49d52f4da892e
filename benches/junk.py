#!/usr/bin/env python3
"""Times how `solve` refuses 120 MiB of each kind of junk, and its peak memory. Linux only.

    cargo build --release --no-default-features
    benches/junk.py target/release/dicewalk [KIND...]
"""

import base64
import os
import random
import sys
import tempfile
import time
from pathlib import Path

SIZE = 120 << 20
ROUNDS = 3
REFUSED = 2

random.seed(1)
NOISE = random.randbytes(1 << 20)


def noise_of(alphabet: bytes) -> bytes:
    return bytes(alphabet[byte % len(alphabet)] for byte in NOISE)


# Each is repeated to fill the file.
KINDS: dict[str, bytes] = {
    "random bytes": NOISE,
    "random ASCII": noise_of(bytes(range(32, 127)) + b"\n"),
    "base64": base64.encodebytes(NOISE),
    "zeros": b"\0",
    "high bytes": b"\x80",
    "one word": b"x",
    "prose": b"The die rolls east, and then it turns.\n",
    "CP949 prose": "주사위를 동쪽으로 1칸 굴린다.\n".encode("cp949"),
    "log": b"2024-10-12 14:05:33 INFO worker[17] took 35 ms (id=9912)\n",
    "code": b"for (int i = 0; i < 4; i++) a[i][1] = f(2, 3); // step 1\n",
    "blank lines": b"\n",
    "one long row": b"1 ",
    "one digit a line": b"1\n",
    "labelled pairs": b"x 11 22\n",
    "impossible headers": b"0 0\n",
    "brackets": b"(1,2),",
}


def refuse(binary: str, path: Path) -> tuple[float, float, int]:
    """Wall seconds, processor seconds and peak bytes."""
    quiet = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    started = time.perf_counter()
    pid = os.posix_spawn(binary, [binary, "solve", str(path)], os.environ, file_actions=quiet)
    _, status, usage = os.wait4(pid, 0)
    assert os.waitstatus_to_exitcode(status) == REFUSED
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024


def fill(path: Path, unit: bytes) -> None:
    """Writes in pieces, because a child's peak memory starts from this script's."""
    piece = unit * max(1, len(NOISE) // len(unit))
    with path.open("wb") as file:
        while file.tell() < SIZE:
            file.write(piece)
        file.truncate(SIZE)


def main(binary: str, *kinds: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "junk.txt")
        for kind in kinds or KINDS:
            fill(path, KINDS[kind])
            wall, processor, peak = sorted(refuse(binary, path) for _ in range(ROUNDS))[ROUNDS // 2]
            print(f"{kind:20} {wall:5.2f} s ({processor:.2f} s of processor), {peak / SIZE:.1f} times its size", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
