"""The Jinja environment: the packaged templates, and any overrides that a project configures."""

from collections.abc import Mapping, MutableMapping, Set
from dataclasses import is_dataclass
from pathlib import Path
from traceback import walk_tb
from types import BuiltinMethodType
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
    select_autoescape,
)
from jinja2.meta import find_referenced_templates
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.records.project import Project
from mapdoc.views.phrases import Phrases

_PLAIN_DATA = (str, int, float, tuple, list, Set, Mapping)
_ABSENT = object()
_JINJA_MODULES = ("jinja2.", "markupsafe")


class Sandbox(SandboxedEnvironment):
    """Jinja's sandbox, made stricter: a template may call methods only of plain data and of Jinja.

    So a template that is handed a `Path` or a `Project` cannot use it to reach files.
    """

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return super().is_safe_attribute(obj, attr, value) and (
            not callable(value)
            or (isinstance(value, BuiltinMethodType) and isinstance(obj, _PLAIN_DATA))
            or type(obj).__module__.startswith(_JINJA_MODULES)
        )

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Read an attribute. Fields of view objects, the usual case, skip the checks for speed."""
        if (isinstance(obj, tuple) or is_dataclass(type(obj))) and attribute[:1] != "_":
            value = getattr(obj, attribute, _ABSENT)
            if value is not _ABSENT and not callable(value):
                return value
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Call a function. Phrases and macros, the usual case, skip the checks for speed."""
        if type(function) is not Phrases and type(function) is not Macro:
            return super().call(context, function, *args, **kwargs)
        # Jinja adds these two for functions that ask for the context.
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        if type(function) is Macro:
            return function(context.eval_ctx, *args, **kwargs)
        return function(*args, **kwargs)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Merge a template's globals into a dict, which is faster to copy than a `ChainMap`."""
        return {**self.globals, **(d or {})}


def template_overrides(project: Project) -> Path | None:
    """The folder that the project's `templates` setting names, or None if that is not set."""
    return configured_folder(project, "templates", project.settings.templates)


def configured_folder(project: Project, setting: str, name: str | None) -> Path | None:
    """The folder that a setting names. Raises `Unreadable` if a link in it leaves the project."""
    if name is None:
        return None
    folder = project.file(name)
    if not folder.is_dir():
        raise CannotRun(f"the settings name `{name}` for `{setting}`, but it is not a folder.")
    for link in filter(Path.is_symlink, folder.rglob("*")):
        project.file(f"{name}/{link.relative_to(folder).as_posix()}")
        if link.is_dir():
            raise CannotRun(f"{link} is a link to a folder, which `{setting}` may not hold.")
    return folder


def layered_loader(packaged: Path, overrides: Path | None) -> BaseLoader:
    """A loader that prefers the project's templates. `!name` loads the packaged one."""
    below = FileSystemLoader(packaged)
    own = [FileSystemLoader(overrides)] if overrides else []
    return ChoiceLoader([PrefixLoader({"": below}, delimiter="!"), *own, below])


def environment(overrides: Path | None = None) -> Environment:
    """A sandboxed environment, in which templates named `*.html.j2` escape their values."""
    return Sandbox(
        loader=layered_loader(bundled("templates"), overrides),
        autoescape=select_autoescape(["html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


def rendered(templates: Environment, name: str | Template, /, **views: object) -> str:
    """Render a template. Any failure becomes `CannotRun`, with the template's file and line."""
    try:
        return templates.get_template(name).render(views)
    except Exception as error:
        # Jinja rewrites a traceback so that its frames are the lines of the templates.
        frames = [
            (frame.f_code.co_filename, line)
            for frame, line in walk_tb(error.__traceback__)
            if "__jinja_exception__" in frame.f_globals
        ]
        cause = "it is not UTF-8" if isinstance(error, UnicodeDecodeError) else str(error)
        place = "{}:{}".format(*frames[-1]) if frames else name
        message = f"{place}: the template failed: {cause}"
        if frames and (overrides := _overrides_behind(templates, frames)):
            message = (
                f"{', '.join(overrides)}: this override may be outdated. Compare it with the "
                f"packaged template of the same name.\n{message}"
            )
        raise CannotRun(message) from None


def _overrides_behind(templates: Environment, frames: list[tuple[str, int]]) -> list[str]:
    """The project's own templates that may have made a packaged template fail.

    They are those that the failed template imports, and the one that called it.
    """
    failed = Path(frames[-1][0])
    if not _is_packaged(failed):
        return []
    names = find_referenced_templates(templates.parse(failed.read_text(encoding="utf-8")))
    assert templates.loader is not None
    imported = (templates.loader.get_source(templates, name)[1] for name in names if name)
    overrides = [file for file in imported if file and not _is_packaged(Path(file))]
    callers = [f"{file}:{line}" for file, line in frames if not _is_packaged(Path(file))]
    return overrides + callers[-1:]


def _is_packaged(file: Path) -> bool:
    return any(file.is_relative_to(bundled(folder)) for folder in ("templates", "site/theme"))
