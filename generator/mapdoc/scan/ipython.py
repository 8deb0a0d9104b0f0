"""A notebook's cell as plain Python, by IPython's rules.

IPython's own transformer moves code into strings and loses its place. Here every line keeps its
number, and its code keeps its distance from the end of the line. Only `/f a b`, which gains a
closing bracket, keeps its distance from the start.
"""

import re
from collections.abc import Iterator

OTHER_LANGUAGES = frozenset(
    re.findall(
        r"\S+",
        """! bash cmd html java javascript js julia latex markdown matlab octave perl powershell r
        ruby scala sh shell sql svg sx system zsh""",
    )
)
# The magics whose argument is Python, each with its options that take a value.
_PYTHON_MAGICS = {
    "debug": "b",
    "lprun": "fmDTu",
    "memit": "rti",
    "mprun": "fT",
    "prun": "DlsT",
    "time": "",
    "timeit": "nrpv",
}
# IPython's other line magics and aliases. In a cell of one line they need no `%`.
_BUILTIN_MAGICS = frozenset(
    re.findall(
        r"\S+",
        """alias alias_magic autoawait autocall autoindent automagic bookmark cat cd clear code_wrap
        colors conda config cp cpaste dhist dirs doctest_mode ed edit env gui hist history
        killbgscripts ldir less lf lk ll load load_ext loadpy logoff logon logstart logstate logstop
        ls lsmagic lx macro magic mamba man matplotlib micromamba mkdir more mv notebook page paste
        pastebin pdb pdef pdoc pfile pinfo pinfo2 pip popd pprint precision psearch psource pushd
        pwd pycat pylab quickref recall rehashx reload_ext rep rerun reset reset_selective rm rmdir
        run save sc set_env store sx system tb unalias unload_ext uv who who_ls whos xdel xmode""",
    )
)

_PROMPT = re.compile(r"^(?:[ \t]*(?:>>>|\.{3,}:|\.\.\.) ?|In \[\d+\]: )", re.MULTILINE)
_FIRST_INDENT = re.compile(r"^([ \t]*)[^\s#]", re.MULTILINE)
_AUTOMAGIC = re.compile(r"\s*(\w+)[ \t]+[^\s=,].*\s*")
_CELL_MAGIC = re.compile(r"(\s*)%%(\S+)(?<!\?)(?!\S)(.*)")
# A name that IPython fills in from a variable may be a Python file's too.
_PYTHON_FILE = re.compile(r"""(\.i?pyw?|\}|\$\w+)["']?(\s|$)""", re.IGNORECASE)
_LINE_MAGIC = re.compile(r"%(\S*)[ \t]*")
_AUTOCALL = re.compile(r"/\s*(\S+)\s?(.*)", re.DOTALL)
_CALL = re.compile(r".*?\w\(")
_INDENT = re.compile(r"[ \t]*")
_CONTINUED_LINE = re.compile(r"(?:.*\\\n)*.*")
_TOKEN = re.compile(
    r"""(?P<open>[(\[{]) | (?P<close>[)\]}]) | (?P<end>\n|\Z) | (?P<help>\?[ \t]*$)
    | (?<![-+*/%&|^@<>=!:]) (?P<assigned>=[ \t]*(?=!|%\w))
    | \#.* | \\\n
    | (?P<long>'{3}|"{3}) (?>\\[\s\S]|(?!(?P=long))[^\\])*+ (?P=long)?
    | (?P<short>['"]) (?>\\[\s\S]|(?!(?P=short))[^\\\n])*+ (?P=short)?""",
    re.VERBOSE | re.MULTILINE,
)


def readings(cell: str) -> Iterator[str]:
    """The cell's possible translations into plain Python, likeliest first.

    A cell in another language, such as `%%bash`, gives an empty string.
    """
    yield _as_python(cell)
    if _PROMPT.search(cell):
        yield _as_python(_PROMPT.sub("", cell))
    if (line := _AUTOMAGIC.fullmatch(cell)) and line[1] in {*_BUILTIN_MAGICS, *_PYTHON_MAGICS}:
        yield _as_python(f"{cell[: line.start(1)]}%{cell[line.start(1) :]}")


def _as_python(cell: str) -> str:
    head = ""
    while magic := _CELL_MAGIC.match(cell):
        above, name, arguments = magic.groups()
        if not _has_python_body(name, arguments):
            return ""
        setup = _plain_lines(f"%{name}{arguments}") if name in _PYTHON_MAGICS else ""
        head += "\n" * above.count("\n") + setup
        cell = cell[magic.end() :]
    if (first := _FIRST_INDENT.search(cell)) and first[1]:
        cell = re.sub(f"(?m)^{first[1]}", "", cell)
    return head + _plain_lines(cell)


def _has_python_body(magic: str, arguments: str) -> bool:
    """Whether a cell magic's body is Python. For an unknown magic, it is assumed to be."""
    if magic in ("writefile", "file"):
        return _PYTHON_FILE.search(arguments) is not None
    if magic == "script":
        return "python" in arguments or "pypy" in arguments
    return magic.lower() not in OTHER_LANGUAGES


def _plain_lines(code: str) -> str:
    """Replace each magic or shell command by the Python code in it, or by a placeholder."""
    pieces, start = [], 0
    while start < len(code):
        indent = _matched(_INDENT, code, start)
        start += len(indent)
        start += _magic_prefix(code, start)
        if code.startswith(("%", "!", "?", ",", ";", "/"), start):
            command = _matched(_CONTINUED_LINE, code, start)
            line, start = _escaped_command(command) + "\n", start + len(command) + 1
        else:
            line, start = _logical_line(code, start)
        pieces.append(indent + line)
    return "".join(pieces).removesuffix("" if code.endswith("\n") else "\n")


def _escaped_command(command: str) -> str:
    if call := _AUTOCALL.fullmatch(command):
        arguments = re.sub(r"(?<=\S)\s(?=\s*\S)", ",", call[2])
        return f"{call[1]} ({arguments})" + "\n" * command.count("\n")
    return "pass" + "\n" * command.count("\n")


def _logical_line(code: str, start: int) -> tuple[str, int]:
    """The logical line at `start` as Python, and its end. Brackets and strings may continue it."""
    line, depth, position = "", 0, start
    while (token := _TOKEN.search(code, position)) is not None:
        position = token.end()
        if token["open"] or token["close"]:
            depth = depth + 1 if token["open"] else max(depth - 1, 0)
        elif depth:
            if position == len(code):
                break
        elif token["help"]:
            return "pass" + "\n" * code.count("\n", start, position + 1), position + 1
        elif token["assigned"]:
            line += code[start:position]
            if prefix := _magic_prefix(code, position):
                line += " " * len(code[position : position + prefix].encode(errors="replace"))
                start = position = position + prefix
            if code.startswith(("%", "!"), position):
                command = _matched(_CONTINUED_LINE, code, position)
                width = len(command.partition("\n")[0].encode(errors="replace"))
                line += "_".ljust(width) + "\n" * command.count("\n")
                start = position = position + len(command)
        elif token["end"] is not None:
            break
    return line + code[start:position], position


def _magic_prefix(code: str, start: int) -> int:
    """The length of the line magics and their options at `start`, if Python code follows them."""
    end = start
    while magic := _LINE_MAGIC.match(code, end):
        name = magic[1]
        if name not in _PYTHON_MAGICS and not _may_take_python(magic):
            break
        letters = _PYTHON_MAGICS.get(name)
        valued = rf"-[a-zA-Z]*?[{letters}][ \t]*(?:'.*?'|\".*?\"|\S+)|" if letters else ""
        options = re.compile(rf"(?:(?:{valued}-[-a-zA-Z]+)(?:[ \t]+|$))*", re.MULTILINE)
        after = magic.end() + len(_matched(options, code, magic.end()))
        if code[after : after + 1] in ("", "\n", "#"):
            break
        end = after
    return end - start


def _may_take_python(magic: re.Match[str]) -> bool:
    """Whether a line magic is unknown, and has a call in its argument."""
    is_known = magic[1].lower() in _BUILTIN_MAGICS | OTHER_LANGUAGES
    return magic[1].isidentifier() and not is_known and bool(_CALL.match(magic.string, magic.end()))


def _matched(pattern: re.Pattern[str], code: str, start: int) -> str:
    found = pattern.match(code, start)
    return found[0] if found else ""
