"""Records and stored results for the tests of other releases of Paddle."""

from textwrap import dedent

from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.observed.releases import Releases
from mapdoc.records.project import Project


def unary_record(name, other_keys="", paddle=None):
    """The record of `torch.NAME(input)`, whose counterpart is `paddle`, or else its namesake."""
    return (
        f"api: torch.{name}\n"
        "signature: (input)\n"
        f"paddle: {{api: {paddle or f'paddle.{name}'}, signature: (x)}}\n"
        "params: [{torch: input, paddle: x}]\n"
    ) + dedent(other_keys)


def store_results(root, versions, results):
    """Store results as `verify --release` would.

    `results` has a list of sections for each API, and a list of spellings for each section. A
    spelling has one string for each of `versions`, in which `dim` works and `-dim=` fails.
    """
    project = Project(root)
    releases, keys, torch = Releases(project), set(), project.settings.frameworks["torch"]
    for api, sections in results.items():
        mapping, _ = load_by_name(project, api)
        for variant, section in zip(mapping.variants, sections, strict=True):
            for spelling, row in zip(spellings_of(project, mapping, variant), section, strict=True):
                keys.add(spelling.key)
                for version, words in zip(versions, row, strict=True):
                    features = {word.lstrip("-"): word[0] != "-" for word in words.split()}
                    releases.add(version, torch, {spelling.key: features})
    releases.write(project, keys, None)
