# Runs the program in the comments that follow it in this file, with a logging call before each statement.
def _dicewalk():
    import ast, collections, enum, itertools, marshal, os, sys, types

    MOST_STEPS, MOST_BYTES, MOST_NUMBERS, MOST_DEPTH = 20000, 15000000, 28, 4
    CONTAINERS = (list, tuple, collections.deque, dict)
    NO_DATA = {types.ModuleType, types.FunctionType, types.BuiltinFunctionType, bool, set}
    # A module of its own, because a program may give its variables names such as len and list.
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program_globals = vars(program)
    out = open("dicewalk.trace", "ab", buffering=0)
    os.dup2(out.fileno(), 1)
    frames, texts = itertools.count(1), {}
    steps = described = numbers = 0
    last_globals = last_locals = None
    is_logging = False

    class Errors:
        def __getattr__(self, name):
            return getattr(sys.__stderr__, name)

        def write(self, text):
            out.write(("\x1ee %s\n" % text.replace("\n", "\x1f")).encode("utf-8", "replace"))
            return sys.__stderr__.write(text)

    sys.stderr = Errors()

    def word(value):
        return "".join(c if c.isprintable() and c != "=" else " " for c in str(value)[:20])

    def flatten(path, value, depth):
        nonlocal numbers
        kind = type(value)
        if kind is int or (kind is float and value.is_integer()):
            numbers += 1
            return "\t%s=%d" % (path, value) if abs(value) < 1e30 else ""
        if isinstance(value, enum.Enum):
            return flatten(path, value.name, depth)
        if kind in (str, float) or value is None:
            numbers += 1
            return "\t%s='%s" % (path, word(value))
        if depth == MOST_DEPTH or kind in NO_DATA:
            return ""
        if kind is complex:
            fields = [("real", value.real), ("imag", value.imag)]
        elif kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return flatten(path, value.tolist(), depth + 1)
        elif isinstance(value, tuple) and hasattr(value, "_fields"):
            fields = zip(value._fields, value)
        elif isinstance(value, CONTAINERS):
            return flatten_container(path, value, depth)
        elif (value if kind is type else kind).__module__ == "__main__":
            slots = [(name, getattr(value, name, None)) for name in getattr(kind, "__slots__", ())]
            fields = slots or list(getattr(value, "__dict__", {}).items())
        else:
            return ""
        return "".join(flatten(path + "." + name, it, depth + 1) for name, it in fields if name[:2] != "__")

    def flatten_container(path, value, depth):
        nonlocal numbers
        if len(value) > MOST_NUMBERS:
            numbers += len(value)
            return ""
        items = enumerate(value)
        if isinstance(value, dict):
            items = ((word(key if isinstance(key, enum.Enum) else repr(key)), it) for key, it in value.items())
        most, text = numbers + MOST_NUMBERS, ""
        for key, item in items:
            text += flatten("%s[%s]" % (path, key), item, depth + 1)
            if numbers > most:
                return ""
        return text

    def describe(variables):
        parts = []
        for name, value in list(variables.items()):
            kind = type(value)
            if kind in NO_DATA or name.startswith(("__", "_dicewalk")):
                continue
            if kind in CONTAINERS and len(value) > MOST_NUMBERS:
                continue
            try:
                # Most values are as they were, and this finds that out quickly.
                key = name, value if kind is int else marshal.dumps(value, 2)
            except ValueError:
                parts.append(flatten(name, value, 0))
                continue
            text = texts.get(key)
            if text is None:
                text = texts[key] = flatten(name, value, 0)
            parts.append(text)
        return "".join(parts)

    def log(frame, site):
        nonlocal steps, described, last_globals, last_locals, is_logging
        if is_logging:
            return
        is_logging = True
        try:
            sys.stdout.flush()
        except (AttributeError, ValueError):
            pass  # The program has closed or replaced its standard output.
        lines = ""
        now = "\x1eg%s\n" % describe(program_globals)
        if now != last_globals:
            lines = last_globals = now
        now = "\x1el %d%s\n" % (frame, describe(sys._getframe(1).f_locals) if frame else "")
        if now != last_locals:
            lines, last_locals = lines + now, now
        described += len(last_globals) + len(last_locals)
        if site:
            lines += "\x1es %d %s\n" % (frame, site)
            steps += 1
        out.write(lines.encode("utf-8", "replace"))
        if steps > MOST_STEPS or described > MOST_BYTES:
            out.write(b"\x1ecut\n")
            os._exit(1)
        is_logging = False

    def code(text, node):
        statement = ast.parse(text).body[0]
        for part in ast.walk(statement):
            ast.copy_location(part, node)
        return statement

    def position(node):
        return node.lineno * 10000 + node.col_offset

    def last_line(node):
        return max(getattr(it, "end_lineno", None) or getattr(it, "lineno", 0) for it in ast.walk(node))

    def logged(kind, node, function):
        heading = getattr(node, "test", None) or getattr(node, "iter", None)
        last = last_line(heading) if heading else node.lineno if hasattr(node, "body") else last_line(node)
        end = max(position(it) for it in ast.walk(node) if isinstance(it, ast.stmt)) + 1
        site = "%s %d %d %d %d %s" % (kind, position(node), end, node.lineno, last, function)
        return code("_dicewalk_log(_dicewalk_frame, %r)" % site, node)

    def does_nothing(node):
        is_text = isinstance(node, ast.Expr) and type(node.value).__name__ in ("Constant", "Str")
        return is_text or isinstance(node, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal))

    def rewrite_function(node):
        called = [it.func for it in ast.walk(node) if isinstance(it, ast.Call)]
        start = [code("_dicewalk_frame = _dicewalk_enter()", node)]
        if any(node.name in (getattr(it, "id", ""), getattr(it, "attr", "")) for it in called):
            start.append(logged("r", node, node.name))
        node.body = start + rewrite(node.body, node.name)

    def rewrite(body, function):
        result = []
        for node in body:
            if isinstance(node, ast.FunctionDef):
                rewrite_function(node)
            elif isinstance(node, ast.ClassDef):
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        rewrite_function(method)
            elif not does_nothing(node):
                result.append(logged("s", node, function))
                each_pass = [logged("l", node, function)] if isinstance(node, (ast.For, ast.While)) else []
                for owner in [node] + getattr(node, "handlers", []) + getattr(node, "cases", []):
                    for part in ("body", "orelse", "finalbody"):
                        if getattr(owner, part, None):
                            setattr(owner, part, rewrite(getattr(owner, part), function))
                if each_pass:
                    node.body = each_pass + node.body
            result.append(node)
        if body and isinstance(body[-1], (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)):
            result.append(code("_dicewalk_log(_dicewalk_frame, '')", body[-1]))
        return result

    comments = __loader__.get_data(__file__).decode().split("\nraise SystemExit(_dicewalk())\n#", 1)[1]
    tree = ast.parse(comments.replace("\n#", "\n"))
    tree.body = rewrite(tree.body, "")
    program_globals.update(__file__=__file__, _dicewalk_log=log, _dicewalk_enter=frames.__next__, _dicewalk_frame=0)
    exec(compile(tree, __file__, "exec"), program_globals)


raise SystemExit(_dicewalk())
