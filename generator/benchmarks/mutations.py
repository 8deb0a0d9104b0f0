"""How many broken records `mapdoc verify` rejects.

  python generator/benchmarks/mutations.py [--apis 200] [--seed 0] [--python PATH]

Each of the most used records that are probed is broken in up to four ways, one at a time: a
constant scaled, an argument dropped, a pair swapped, the target replaced. A mutant that converts
every sample call as the record does is left out. A mutant is rejected only by a finding that the
unbroken record does not have. The survivors are printed, to be read: some change no behaviour.
"""

import ast
import json
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import combinations
from keyword import iskeyword
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.catalogue.mapping import Mapping, resolve
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.files import CACHE_FOLDER
from mapdoc.core.interpreter import add_python_option, find_interpreter
from mapdoc.core.source import Source
from mapdoc.records.reader import read_record
from mapdoc.records.signature import parse_signature
from mapdoc.records.writer import dump_yaml, to_data
from mapdoc.website.search_index import USAGE

Data = dict[str, Any]
Edit = tuple[str, Callable[[Data], object]]
"""What it does in words, and the change to a copy of the record."""

PROJECT = packaged_project()
CATALOGUE = load_catalogue(PROJECT)
_NUMBER = re.compile(r"(?<![\w.'])(\d+\.?\d*(?:e-?\d+)?)(?![\w.'])")
# A record's path, the rule, and the message up to the end of the torch call that it may name.
_FINDING = re.compile(r"(?m)^(mappings/\S+):\d+:\d+: (verify/(?!not-run)[^`\n]*(?:`[^`]*`)?)")


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("--apis", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    add_python_option(parser)
    options = parser.parse_args()
    python, random = find_interpreter(PROJECT.root, options.python), Random(options.seed)
    mappings = _most_used_probed()[: options.apis]
    unbroken = _findings({one.path: dump_yaml(_record(one)) for one in mappings}, python)
    print(f"{len(dict(unbroken))} of {len(mappings)} unbroken records have a finding", flush=True)
    total = Counter[bool]()
    for kind in (scaled, dropped, swapped, replaced):
        mutants = dict(filter(None, (_mutant(mapping, kind, random) for mapping in mappings)))
        found = _findings({path: text for path, (_, text) in mutants.items()}, python)
        rejected = {path for path, _ in found - unbroken}
        for path, (what, _) in mutants.items():
            total[path in rejected] += 1
            if path not in rejected:
                print(f"survives: {Path(path).stem}: {what}")
        print(f"{kind.__name__}: {len(rejected)} of {len(mutants)} rejected", flush=True)
    print(f"{total[True]} of {total.total()} rejected, in {len(mappings)} records")


def scaled(record: Data) -> Iterator[Edit]:
    """A number in the record's code is doubled, or an argument that is a number."""
    rows = record.get("params", [])
    for at, block in enumerate([record, *rows]):
        for key in block.keys() & {"recipe", "convert", "set"}:
            for number in _NUMBER.finditer(code := block[key]):
                value = ast.literal_eval(number[0]) * 2 or 1
                new = f"{code[: number.start()]}{value}{code[number.end() :]}"
                yield (
                    f"{key}: {new}",
                    lambda r, a=at, k=key, n=new: [r, *r.get("params", [])][a].update({k: n}),
                )
    for at, row in _plain_rows(record):
        parameter = parse_signature(record["signature"]).get(row["torch"])
        if parameter and _NUMBER.fullmatch((parameter.default or "").lstrip("-")):
            code = f"{row['torch']}{'_' * iskeyword(row['torch'])} * 2"
            yield f"convert: {code}", lambda r, a=at, c=code: r["params"][a].update(convert=c)


def dropped(record: Data) -> Iterator[Edit]:
    """An optional argument no longer reaches Paddle."""
    for at, row in _plain_rows(record):
        parameter = parse_signature(record["paddle"]["signature"]).get(row["paddle"])
        if parameter and not parameter.required:
            new = {"torch": row["torch"], "action": "drop"}
            yield f"{row['torch']} dropped", lambda r, a=at, n=new: r["params"].__setitem__(a, n)


def swapped(record: Data) -> Iterator[Edit]:
    """Two arguments go to each other's parameter."""
    for (first, one), (second, other) in combinations(_plain_rows(record), 2):

        def swap(mutant: Data, places: tuple[int, int] = (first, second)) -> None:
            left, right = (mutant["params"][at] for at in places)
            left["paddle"], right["paddle"] = right["paddle"], left["paddle"]
            for row in (left, right):
                row.pop("keyword_alias", None)

        yield f"{one['torch']} and {other['torch']} swapped", swap


def replaced(record: Data) -> Iterator[Edit]:
    """The target is another Paddle API of its namespace, which has the same parameters."""
    target = record.get("paddle", {})
    others = (mapping.record.main.paddle for mapping in CATALOGUE.mappings.values())
    for api in sorted({str(one.api) for one in others if one and _is_alike(to_data(one), target)}):

        def replace(mutant: Data, api: str = api) -> None:
            if "recipe" in mutant:
                mutant["recipe"] = mutant["recipe"].replace(f"{target['api']}(", f"{api}(")
            mutant["paddle"]["api"] = api

        yield f"{api} for {target['api']}", replace


def _is_alike(other: Data, target: Data) -> bool:
    names, required = [], []
    for one in (other, target):
        parameters = parse_signature(one.get("signature", "()")).parameters
        names.append(one.get("api", "").rpartition("."))
        required.append(("signature" in one, [n for n, p in parameters.items() if p.required]))
    return names[0] != names[1] and names[0][0] == names[1][0] and required[0] == required[1]


def _plain_rows(record: Data) -> list[tuple[int, Data]]:
    """Those that pair one parameter with one, where the rows make the conversion."""
    rows = [] if "recipe" in record else enumerate(record.get("params", []))
    return [
        (at, row)
        for at, row in rows
        if isinstance(row.get("torch"), str) and isinstance(row.get("paddle"), str)
        if "action" not in row
    ]


def _most_used_probed() -> list[Mapping]:
    uses = Counter[str]()
    for api, count in json.loads(USAGE.read_bytes()).items():
        if real := CATALOGUE.canonical(api):
            uses[real.api] += count
    mappings = (CATALOGUE.mappings[api] for api, _ in uses.most_common())
    return [mapping for mapping in mappings if current_evidence(PROJECT, mapping).calls]


def _record(mapping: Mapping) -> Data:
    """Without its written examples, which do not depend on the rows and would only cost time."""
    return {key: value for key, value in to_data(mapping.record).items() if key != "examples"}


def _mutant(
    mapping: Mapping, kind: Callable[[Data], Iterator[Edit]], random: Random
) -> tuple[str, tuple[str, str]] | None:
    record = _record(mapping)
    edits = sorted(kind(record), key=lambda edit: edit[0])
    for what, edit in random.sample(edits, len(edits)):
        edit(mutant := deepcopy(record))
        changed = read_record(Source(mapping.path, text := dump_yaml(mutant)))[0]
        if changed and _samples(resolve(changed, "", PROJECT.glossary)) != _samples(mapping):
            return mapping.path, (what, text)
    return None


def _samples(mapping: Mapping) -> list[str | None]:
    variant = mapping.variants[0]
    passed = [[], *([name] for name in (variant.torch.parameters if variant.torch else ()))]
    return [sample_conversion(mapping.api, variant, names).conversion.code for names in passed]


def _findings(records: dict[str, str], python: str) -> set[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        for path, text in records.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_text(text, "utf-8")
        if (cache := PROJECT.root / CACHE_FOLDER).is_dir():
            shutil.copytree(cache, Path(folder, CACHE_FOLDER))
        command = [sys.executable, "-m", "mapdoc", "verify", "-q", "--python", python]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode > 1 or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return set(_FINDING.findall(done.stdout))


if __name__ == "__main__":
    main()
