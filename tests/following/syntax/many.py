"""Syntax that the copy must survive. It prints a number, and `last` ends as 7."""
from __future__ import annotations
import sys, threading
from collections import defaultdict, namedtuple
from dataclasses import dataclass
from enum import Enum, IntEnum
from math import *

Cell = namedtuple("Cell", "r c")
Way = Enum("Way", "EAST WEST")


@dataclass
class Die:
    top: int = 1

    def __repr__(self):
        raise RuntimeError

    @property
    def bottom(self):
        return 7 - self.top


class Slim:
    __slots__ = ("r", "unset")
    made = 0

    def __init__(self): self.r = 1; Slim.made += 1


def numbers():
    for i in range(3):
        yield i


def main():
    global calls
    loop = []; loop.append(loop)
    주사위, cell, way, slim, at = Die(), Cell(1, 2), Way.EAST, Slim(), 1j
    table = defaultdict(int, {(0, 1): 2, way: "a=b\tc", None: 10 ** 5000})

    def add():
        nonlocal at
        at *= 1j
    add()
    for i in numbers(): calls += i
    else: calls += 1
    try:
        1 / 0
    except ZeroDivisionError as error:
        calls += 주사위.bottom
    finally:
        pass
    with open(0) as text:
        calls += int(text.read().split()[0])
    while (calls
           < 0): break
    last = 7
    print(calls)


calls = 0
if __name__ == "__main__":
    threading.Thread(target=main).start()
