"""Runs a Python program once for each line on standard input, as if each run had its own process.

The arguments are the program's file and the file that stands for its standard input. After each run,
END_MARK and an exit status of 0 or 1 go to both output streams. If a run cannot be undone, this
process ends without the mark.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
import threading
import time
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

END_MARK = b"\0dicewalk:"
# These are imported once if the program names them. Any other module is imported anew in each run.
COMMON_MODULES = "bisect collections copy dataclasses enum functools heapq math pprint queue re typing"
# From the table of modules to a module, to a value in the module, and to an attribute of the value.
SAVED_DEPTH = 4
THREAD_END_SECONDS = 0.05


class SavedModules:
    """What the loaded modules hold, so that a run's changes to them can be undone."""

    def __init__(self) -> None:
        self.holders: list[Any] = []
        self.views: list[Any] = []
        self.copies: list[Any] = []
        seen = {id(globals())}
        level: list[Any] = [sys.modules]
        for _ in range(SAVED_DEPTH):
            unseen = {id(value): value for value in level if id(value) not in seen}
            seen.update(unseen)
            level = [item for value in unseen.values() for item in self.save(value)]

    def save(self, value: Any) -> list[Any]:
        """Saves what `value` holds, if that can change, and returns the values under its names."""
        view = value if type(value) in (dict, list, set) else getattr(value, "__dict__", None)
        if view is globals() or not (isinstance(value, type) or type(view) in (dict, list, set)):
            return []
        assert view is not None
        self.holders.append(value if isinstance(value, type) else view)
        self.views.append(view)
        self.copies.append(view.copy())
        return [] if isinstance(view, (list, set)) else list(view.values())

    def restore(self) -> None:
        for holder, view, copy in zip(self.holders, self.views, self.copies):
            if view == copy:
                continue
            if isinstance(holder, list):
                holder[:] = copy
            elif isinstance(holder, set):
                holder.intersection_update(copy)
                holder.update(copy)
            elif isinstance(holder, dict):
                holder.update(copy)
                for key in holder.keys() - copy.keys():
                    del holder[key]
            else:
                restore_class(holder, copy)


def restore_class(changed: type, saved: dict[str, Any]) -> None:
    for name in vars(changed).keys() - saved.keys():
        delattr(changed, name)
    for name, value in saved.items():
        if vars(changed).get(name) is not value:
            setattr(changed, name, value)


def read_from(path: str) -> None:
    with open(path, "rb", buffering=0) as file:
        os.dup2(file.fileno(), 0)


def open_streams() -> list[Any]:
    """Gives `sys` new standard streams, since a program may close or replace those that it has."""
    streams = []
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = open(number, "w" if number else "r", encoding="utf-8", errors=errors, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
        streams.append(stream)
    return streams


def finish_threads() -> None:
    """Waits for threads as the interpreter does at its exit. Any other cannot be ended."""
    this = threading.current_thread()
    while True:
        others = [thread for thread in threading.enumerate() if thread is not this and not thread.daemon]
        if not others:
            break
        others[0].join()
    if len(sys._current_frames()) > 1:
        time.sleep(THREAD_END_SECONDS)
    if len(sys._current_frames()) > 1:
        os._exit(1)


def run(code: CodeType) -> int:
    """Runs the program through to what the interpreter does at its exit, and returns the status."""
    program = sys.modules["__main__"] = ModuleType("__main__")
    loader = SourceFileLoader("__main__", code.co_filename)
    vars(program).update(__file__=code.co_filename, __builtins__=builtins, __loader__=loader)
    streams = open_streams()
    status = 0
    try:
        exec(code, vars(program))
    except SystemExit as request:
        is_success = request.code is None or (isinstance(request.code, int) and request.code == 0)
        status = 0 if is_success else 1
    except BaseException as error:
        print(f"{type(error).__name__}: {error}", file=streams[2])
        status = 1
    finish_threads()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    vars(program).clear()
    return status


def serve(program_path: str, stdin_path: str) -> None:
    with open(program_path, encoding="utf-8") as file:
        source = file.read()
    code = compile(source, program_path, "exec", dont_inherit=True)
    for name in COMMON_MODULES.split():
        if name in source:
            __import__(name)
    folder, recursion_limit = os.getcwd(), sys.getrecursionlimit()
    sys.argv, sys.path[0] = [os.path.basename(program_path)], folder
    requests, stdout, stderr = os.dup(0), os.dup(1), os.dup(2)
    nothing = os.open(os.devnull, os.O_RDONLY)
    atexit._clear()
    modules = SavedModules()
    # The collector then passes over all that exists so far. PyPy has no such function.
    getattr(gc, "freeze", gc.collect)()

    while os.read(requests, 1):
        read_from(stdin_path)
        status = run(code)
        modules.restore()
        # A file that the program left open must be flushed and closed now, and not in a later run.
        gc.collect()
        gc.enable()
        sys.setrecursionlimit(recursion_limit)
        threading.stack_size(0)
        os.chdir(folder)
        for number, original in enumerate([nothing, stdout, stderr]):
            os.dup2(original, number)
        for number in (stderr, stdout):
            os.write(number, END_MARK + str(status).encode())


if __name__ == "__main__":
    serve(os.path.abspath(sys.argv[1]), os.path.abspath(sys.argv[2]))
