"""The wording of all generated text, read from one YAML file of phrases for each language."""

from collections.abc import Iterator
from pathlib import Path

from mapdoc.core.resources import bundled
from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Finding, Unreadable, did_you_mean
from mapdoc.records.yaml_tree import Node, Table, parse_tree


class Phrases:
    """The phrases of one language. Call it to fill one in: `phrases("verdict.set", value="1")`.

    A project's own phrase file, in the `overrides` folder, replaces the phrases that it names.
    """

    def __init__(self, language: str, overrides: Path | None = None) -> None:
        self.language = language
        self._groups: dict[str, dict[str, str]] = {}
        name = f"phrases/{language}.yaml"
        self._phrases = _read(Source.read(bundled("templates") / name))
        if overrides and (overrides / name).is_file():
            self._override(Source.read(overrides / name))

    def __call__(self, key: str, /, **values: object) -> str:
        phrase = self._phrases[key]
        if not values:
            return str(phrase)
        # Not `str.format`: a project's phrase may hold any braces and must reach no attribute.
        head, *parts = phrase.split("{")
        for part in parts:
            name, _, rest = part.partition("}")
            head += f"{values[name]}{rest}" if name in values else f"{{{part}"
        return head

    def get(self, key: str) -> str | None:
        """The phrase for `key`, or None if there is none."""
        return self._phrases.get(key)

    def group(self, prefix: str) -> dict[str, str]:
        """The phrases whose keys start with `prefix` and a dot, keyed by what follows the dot."""
        if prefix not in self._groups:
            self._groups[prefix] = {
                key.removeprefix(f"{prefix}."): str(phrase)
                for key, phrase in self._phrases.items()
                if key.startswith(f"{prefix}.")
            }
        return dict(self._groups[prefix])

    def _override(self, source: Source) -> None:
        for key, phrase in _read(source).items():
            if key not in self._phrases:
                message = f"There is no phrase `{key}`.{did_you_mean(key, self._phrases)}"
                raise Unreadable(source.finding("format/unknown-key", phrase.start, message))
            self._phrases[key] = phrase


def _read(source: Source) -> dict[str, Located]:
    findings: list[Finding] = []
    tree = parse_tree(source, findings)
    phrases = {}
    if isinstance(tree, Table):
        for name, key, value in _entries(tree):
            if isinstance(value, Located):
                phrases[name] = value
            else:
                message = f'The phrase `{name}` must be text. For no text, write `""`.'
                findings.append(source.finding("format/invalid-value", key.start, message))
    if not (phrases or findings):
        message = "A phrase file holds `key: phrase` lines, and this one has none."
        findings.append(source.finding("format/empty", 0, message))
    if findings:
        raise Unreadable(*findings)
    return phrases


def _entries(table: Table, prefix: str = "") -> Iterator[tuple[str, Located, Node]]:
    """Yield each leaf of nested tables as its dotted name, its last key and its value."""
    for key, value in table.items():
        if isinstance(value, Table) and value:
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", key, value
