"""Running the user's program as Python would, and starting to record once it imports torch."""

import os
import runpy
import signal
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import FrameType, ModuleType, TracebackType
from typing import Any

TRAMPOLINE = "<traced call>"
_OWN_FILES = (os.path.dirname(__file__), "<frozen runpy>", "<frozen importlib", runpy.__file__)


def main() -> None:
    folder, kind, *sys.argv = sys.argv[1:]
    if (stop := time_limit_signal()) != signal.SIGINT:
        signal.signal(stop, _interrupt)
    sys.meta_path.insert(0, _AfterTorch(folder))
    sys.modules["__main__"] = program = ModuleType("__main__")
    try:
        if kind == "module":
            sys.path.insert(0, os.getcwd())
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        else:
            program.__file__ = path = os.path.abspath(sys.argv[0])
            program.__loader__ = loader = SourceFileLoader("__main__", path)
            sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
            exec(loader.source_to_code(loader.get_data(path), path), vars(program))
    except (Exception, KeyboardInterrupt) as error:
        chain: list[BaseException] = [error]
        for link in chain:
            link.__traceback__ = _without_own_frames(link.__traceback__)
            chain += {link.__cause__, link.__context__} - {None, *chain}  # type: ignore[arg-type]
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(130 if isinstance(error, KeyboardInterrupt) else 1)


def time_limit_signal() -> signal.Signals:
    """SIGINT, unless that is ignored, as in a shell's background job. The program inherits that."""
    return signal.SIGUSR2 if signal.getsignal(signal.SIGINT) == signal.SIG_IGN else signal.SIGINT


def _interrupt(_: int, frame: FrameType | None) -> None:
    """Do what Ctrl-C would do if it were not ignored."""
    own = signal.getsignal(signal.SIGINT)
    (own if callable(own) else signal.default_int_handler)(signal.SIGINT, frame)


class _AfterTorch:
    """An import hook that installs the recorder once the program has imported torch.

    Importing torch earlier would ignore what the program first sets, such as `OMP_NUM_THREADS`.
    """

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != "torch":
            return None
        finders = (one for one in sys.meta_path if one is not self and hasattr(one, "find_spec"))
        spec = next(filter(None, (one.find_spec(name, path) for one in finders)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_hook(module: ModuleType) -> None:
                execute(module)
                sys.meta_path.remove(self)
                import_module("mapdoc.trace.hooks").Hooks(self._folder).install()

            spec.loader.exec_module = execute_and_hook  # type: ignore[method-assign]
        return spec


def _without_own_frames(entry: TracebackType | None) -> TracebackType | None:
    entries: list[TracebackType] = []
    kept = None
    while entry:
        code = entry.tb_frame.f_code
        if code.co_name == "handle_torch_function":
            entries.pop()  # The mode calls this function again, so it would be listed twice.
        elif code.co_name != TRAMPOLINE and not code.co_filename.startswith(_OWN_FILES):
            entries.append(entry)
        entry = entry.tb_next
    for entry in reversed(entries):
        entry.tb_next, kept = kept, entry
    return kept
