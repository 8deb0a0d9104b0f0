"""What a record and its evidence say beside the table, as plain sentences."""

import ast
from collections.abc import Iterator

from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.core.markdown import code_span
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.upstream.render.table import sentence
from mapdoc.views.conditions import condition_of, input_kinds
from mapdoc.views.phrases import Phrases


def remarks(resolved: Resolved, phrases: Phrases) -> Iterator[str]:
    """An alias leaves to its real record what that says."""
    mapping = resolved.mapping
    record = mapping.record
    yield from (text.zh for text in (record.description, record.main.prose) if text)
    caveats = resolved.caveats
    for measured in caveats[len(caveats) - len(mapping.caveats) :]:
        yield _caveat(measured, phrases)
    yield from dict.fromkeys(_measured(resolved, phrases))
    for other in record.alternatives:
        offer = phrases("remark.alternative", api=code_span(other.api))
        yield sentence(f"{offer}：{other.note.zh}" if other.note else offer)


def _caveat(measured: MeasuredCaveat, phrases: Phrases) -> str:
    caveat, effect = measured.caveat, measured.effect
    labels = [condition_of(caveat, phrases), phrases(f"effect.{effect}") if effect else ""]
    label = "；".join(filter(None, labels))
    text = phrases("remark.caveat" + "-where" * bool(label), where=label, note=caveat.note.zh)
    if not caveat.remedy:
        return text
    paddle = quoted_code(caveat.remedy)
    if caveat.example and caveat.example.torch:
        torch = quoted_code(caveat.example.torch)
        return sentence(text) + phrases("remark.remedy-for", torch=torch, paddle=paddle)
    return sentence(text) + phrases("remark.remedy", paddle=paddle)


def _measured(resolved: Resolved, phrases: Phrases) -> Iterator[str]:
    """Wrong values and crashes that no caveat explains, and what sets the everyday call apart."""
    for found in resolved.differences:
        if not found.explained and (found.effect in ("silent", "crash") or found.everyday):
            where = f"{input_kinds([found.inputs], phrases)}；{phrases(f'effect.{found.effect}')}"
            yield _comparison(where, found.torch_code, found.paddle_code, found, phrases)
    runs = zip(resolved.real.record.examples, resolved.evidence.examples, strict=False)
    for example, run in runs:
        if run.effect == "silent" and example.torch and example.paddle:
            yield _comparison(phrases("effect.silent"), example.torch, example.paddle, run, phrases)


def _comparison(
    where: str, torch: str, paddle: str, results: Difference | ExampleRun, phrases: Phrases
) -> str:
    return phrases(
        "remark.measured",
        where=where,
        torch=quoted_code(torch),
        paddle=quoted_code(paddle),
        torch_result=code_span(results.torch_result or "?"),
        paddle_result=code_span(results.paddle_result or "?"),
    )


def quoted_code(code: str) -> str:
    """One span where the code fits a line. A block has a span a line, and `→` for each indent."""
    lines = [line for line in code.splitlines() if line.strip()]
    if len(lines) == 1:
        return code_span(lines[0])
    try:
        statements = [ast.unparse(statement) for statement in ast.parse(code).body]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        statements = lines
    else:
        if statements and not any("\n" in statement for statement in statements):
            return code_span("; ".join(statements))
    lines = [line for line in "\n".join(statements).splitlines() if line.strip()]
    depths = ((len(line) - len(line.lstrip()) + 3) // 4 for line in lines)
    return "\n".join("→ " * n + code_span(line) for n, line in zip(depths, lines, strict=True))
