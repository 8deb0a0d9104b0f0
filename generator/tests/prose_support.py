"""One note as a record or a page, and the prose findings on it."""

import json

from mapdoc.core.source import Source
from mapdoc.lint.check import Context, check_all
from mapdoc.records.reader import read_record

FAMILIES = ("punctuation/", "spacing/", "wording/")
STYLES = {
    "double": lambda text: json.dumps(text, ensure_ascii=False),
    "escaped": json.dumps,
    "single": lambda text: "'" + text.replace("'", "''") + "'",
    "literal": lambda text: f"|\n  {text}",
    "folded": lambda text: f">-\n  {text}",
    "plain": str,
}


def lint(source):
    findings = check_all([source], Context.of(None))[0].result.findings
    return [finding for finding in findings if finding.rule.startswith(FAMILIES)]


def record(text, style="single"):
    return Source("torch.abs.yaml", f"api: torch.abs\ndescription: {STYLES[style](text)}\n")


def page(note):
    table = f"| PyTorch | PaddlePaddle | 备注 |\n| - | - | - |\n| input | x | {note} |\n"
    return Source("torch.abs.md", f"## [ 仅参数名不一致 ]torch.abs\n### 参数映射\n{table}")


def description(source):
    found, faults = read_record(source)
    return found.description.zh if found and found.description and not faults else None
