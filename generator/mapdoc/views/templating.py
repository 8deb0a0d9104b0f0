"""The Jinja environment: packaged templates, under a project's own where it has asked for that."""

from pathlib import Path
from traceback import walk_tb

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    select_autoescape,
)

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.records.project import Project


def template_overrides(project: Project) -> Path | None:
    """A `templates/` folder may belong to something else, so it counts only when configured."""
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


def environment(overrides: Path | None = None) -> Environment:
    """Templates named `*.html.j2` escape what they are given. `!name` is the packaged one."""
    packaged = FileSystemLoader(bundled("templates"))
    own = [FileSystemLoader(overrides)] if overrides else []
    return Environment(
        loader=ChoiceLoader([PrefixLoader({"": packaged}, delimiter="!"), *own, packaged]),
        autoescape=select_autoescape(["html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


def rendered(templates: Environment, name: str, /, **views: object) -> str:
    """A project's template is code and may raise anything, so a failure names its file and line."""
    try:
        return templates.get_template(name).render(views)
    except Exception as error:
        # Jinja rewrites a traceback so that its frames are the lines of the templates.
        frames = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        places = [f"{file}:{line}" for file, line in frames if file.endswith(".j2")]
        cause = "it is not UTF-8" if isinstance(error, UnicodeDecodeError) else str(error)
        place = places[-1] if places else name
        raise CannotRun(f"{place}: the template failed: {cause}") from None
