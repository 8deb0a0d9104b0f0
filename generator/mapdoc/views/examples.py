"""Examples as a reader sees them, with each half completed to a runnable script."""

from typing import NamedTuple

from mapdoc.conversion.scripts import Script, whole_scripts
from mapdoc.records.model import Example
from mapdoc.views.measured import RunView
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose


class ExampleView(NamedTuple):
    title: Prose | None
    note: Prose | None
    setup: str
    """The code that makes the inputs. Empty if the two scripts already include it."""
    torch: str
    paddle: str
    torch_script: Script | None
    paddle_script: Script | None
    code: str
    skip: Prose | None
    run: RunView


def example_view(example: Example, run: RunView, phrases: Phrases) -> ExampleView:
    subject = phrases("mark.list").join(
        phrases("page.returns") if name == "returns" else f"`{name}`" for name in example.for_
    )
    scripts = whole_scripts(example)
    return ExampleView(
        prose(example.title, phrases.language) or (Prose(subject) if subject else None),
        prose(example.note, phrases.language),
        "" if scripts else (example.setup or "").strip("\n"),
        (example.torch or "").strip("\n"),
        (example.paddle or "").strip("\n"),
        scripts.torch if scripts else None,
        scripts.paddle if scripts else None,
        (example.code or "").strip("\n"),
        prose(example.skip, phrases.language),
        run,
    )
