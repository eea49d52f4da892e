#!/usr/bin/env python3
"""Presses Right, films an Xvfb screen, and succeeds if the die is seen between its two tiles.

    film_roll.py Xvfb_screen0

Nothing is timed. The game shows the start of every roll however slow a frame is, and the filming
goes on until the picture has come to rest.
"""

import mmap
import struct
import subprocess
import sys
import time

# The part of the screen with the board's first row, and no panel or words.
COLUMNS = range(260, 900, 3)
ROWS = range(64, 330, 3)
REST_SECONDS = 2.0


def film(screen: mmap.mmap) -> list[bytes]:
    """Each different picture, from just before the key."""
    pictures = [screen[:]]
    last_change = time.monotonic()
    with subprocess.Popen(["xdotool", "key", "Right"]):
        while time.monotonic() - last_change < REST_SECONDS:
            picture = screen[:]
            if picture != pictures[-1]:
                pictures.append(picture)
                last_change = time.monotonic()
            time.sleep(0.002)
    return pictures


def die_column(picture: bytes) -> float:
    """The middle of the ivory pixels. The picture is in the format of `xwd`."""
    header: tuple[int, ...] = struct.unpack_from(">20I", picture)
    header_bytes, bytes_per_row, colours = header[0], header[12], header[19]
    start = header_bytes + 12 * colours
    columns = []
    for row in ROWS:
        for column in COLUMNS:
            at = start + row * bytes_per_row + 4 * column
            channels = picture[at : at + 3]
            if min(channels) > 190 and max(channels) - min(channels) < 30:
                columns.append(column)
    return sum(columns) / max(len(columns), 1)


def main() -> int:
    with open(sys.argv[1], "rb") as file:
        pictures = film(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
    columns = [die_column(picture) for picture in pictures]
    distance = columns[-1] - columns[0]
    if distance < 30:
        return 1
    shares = [round((column - columns[0]) / distance, 2) for column in columns]
    print("The die's way to the next tile:", *shares)
    return 0 if any(0.03 <= share <= 0.8 for share in shares) else 1


sys.exit(main())
