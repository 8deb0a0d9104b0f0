"""Rules that check a caveat's `if`, `fix`, `note`, `namesake` and `remedy`."""

from collections.abc import Iterator
from itertools import islice

from mapdoc.calls.syntax import CALLED, CALLEE, FORWARD, PASSED, RESULT, names_read
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint.expressions import expression_faults, parameters_of, shim_names, undefined_names
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.model import Fix
from mapdoc.records.shims import SHIMS
from mapdoc.records.writer import to_data


@rule("caveat/invalid-condition", "yaml")
def invalid_condition(subject: Subject) -> Iterator[Hit]:
    """An `if` is not a Python expression over the parameters, or holds for every call or none.

    Bad:
        api: torch.norm
        signature: (input, p=2)
        caveats: [{note: 结果不同。, if: p != 1 or p != 2}]

    Good:
        api: torch.norm
        signature: (input, p=2)
        caveats: [{note: 结果不同。, if: p != 1 and p != 2}]
    """
    mapping = subject.mapping
    for written, caveat in zip(mapping.record.caveats, mapping.caveats, strict=True):
        if not (condition := caveat.if_):
            continue
        # This module is slow to load, and most records have no condition.
        from mapdoc.calls.constant_conditions import constant_truth

        known = {"torch", CALLED, FORWARD, PASSED}.union(
            *(parameters_of(mapping.api, one) for one in mapping.variants)
        )
        # A shared condition has its position in the glossary, and none in this file.
        faults = list(expression_faults(subject.source, written.if_ or str(condition), known))
        if not written.if_:
            if faults:
                message = f"The shared condition `{condition}` does not fit. Write an `if` here."
                yield Hit(caveat.at, message)
        elif faults:
            yield from faults
        elif (truth := constant_truth(condition)) is not None:
            message = f"This holds for {'every' if truth else 'no'} call. Correct or delete it."
            yield Hit(subject.source.offset(condition), message)


@rule("caveat/invalid-fix", "yaml")
def invalid_fix(subject: Subject) -> Iterator[Hit]:
    """A `fix` is not Paddle code over the parameters and shims, or has no call to rewrite.

    Bad:
        api: torch.relu
        signature: (input)
        paddle: {api: paddle.nn.functional.relu, signature: (x)}
        caveats: [{note: 整数会报错。, fix: {arguments: {tensor: x.float()}}}]

    Good:
        api: torch.relu
        signature: (input)
        paddle: {api: paddle.nn.functional.relu, signature: (x)}
        caveats: [{note: 整数会报错。, fix: {arguments: {x: x.float()}}}]
    """
    mapping = subject.mapping
    for written, caveat in zip(mapping.record.caveats, mapping.caveats, strict=True):
        if written.fix and caveat.avoided:
            yield Hit(caveat.at, "A caveat that the rows avoid needs no `fix`. Delete one of them.")
        elif written.fix and caveat.fix:
            yield from islice(_fix_faults(subject, caveat.fix, caveat.at), 1)
        elif caveat.fix:
            # A copy without positions, since those of a shared fix are in the glossary.
            for fault in islice(_fix_faults(subject, Fix(**to_data(caveat.fix)), caveat.at), 1):
                yield Hit(caveat.at, f"The shared fix does not fit here. {fault.message}")


def _fix_faults(subject: Subject, fix: Fix, at: int) -> Iterator[Hit]:
    mapping, source, shims = subject.mapping, subject.source, shim_names(subject.mapping)
    parameters = {name for one in mapping.variants for name in parameters_of(mapping.api, one)}
    for variant in mapping.variants:
        parameters.update(variant.paddle.parameters if variant.paddle else ())
    sections = mapping.record.sections
    if not any(one.recipe or (one.paddle and not one.composite) for one in sections):
        yield Hit(at, "The record converts no call, so there is none to fix. Write a `remedy`.")
    if fix.call and not any(section.paddle for section in sections):
        yield Hit(at, "There is no Paddle API for `call` to replace. Put the shim in the `recipe`.")
    # A shim may take more than the Paddle API does.
    for name in () if fix.call else sorted(fix.arguments.keys() - parameters):
        yield Hit(source.offset(name), f"`{name}` is no parameter.{did_you_mean(name, parameters)}")
    if fix.result and RESULT not in names_read(fix.result):
        yield Hit(source.offset(fix.result), "Use `result`, or else the rows are bypassed.")
    if fix.call and undefined_names(fix.call, [*parameters, *shims, CALLEE]) == [fix.call]:
        message = f"There is no shim `{fix.call}`. Correct the name, or define it in `{SHIMS}`."
        yield Hit(source.offset(fix.call), message)
    for code in fix.codes:
        own = [CALLEE] * (code is fix.call) + [RESULT] * (code is fix.result)
        yield from expression_faults(source, code, {*parameters, *shims, *own})


@rule("caveat/no-note", "yaml")
def no_note(subject: Subject) -> Iterator[Hit]:
    """A caveat has no `note`, and its `shared` names none of the glossary's caveats.

    Bad:
        api: torch.relu
        caveats: [{shared: relu_of_none}]

    Good:
        api: torch.relu
        caveats: [{shared: relu_of_nan}]
    """
    for caveat in subject.mapping.caveats:
        if caveat.shared and caveat.shared not in (known := subject.glossary.caveats):
            message = f"The glossary has no such caveat.{did_you_mean(caveat.shared, known)}"
            yield Hit(subject.source.offset(caveat.shared), message)
        elif not caveat.note.zh:
            yield Hit(caveat.at, "Add a `note`, or name a glossary's caveat with `shared`.")


@rule("caveat/stray-field", "yaml")
def stray_field(subject: Subject) -> Iterator[Hit]:
    """A caveat's `remedy`, `namesake` or `inputs` says nothing, or cannot be checked.

    A remedy is held against the example's torch half, so it needs an example, and must differ from
    its Paddle half. A namesake is a wrong rewrite, so it is not the mapping's own target.

    Bad:
        api: torch.split
        paddle: {api: paddle.split}
        caveats: [{note: 整数表示份数。, namesake: paddle.split}]

    Good:
        api: torch.split
        paddle: {api: paddle.compat.split}
        caveats: [{note: 整数表示份数。, namesake: paddle.split}]
    """
    record, offset = subject.mapping.record, subject.source.offset
    for caveat in record.caveats:
        remedy, example, namesake = caveat.remedy, caveat.example, caveat.namesake
        if remedy and not (example and example.torch):
            yield Hit(offset(remedy), "Add the `example` whose torch half this remedy agrees with.")
        elif remedy and example and remedy.strip() == (example.paddle or "").strip():
            yield Hit(offset(remedy), "This is the example's Paddle half, which shows the fault.")
        if namesake and all(one.paddle and one.paddle.api == namesake for one in record.sections):
            message = f"`{namesake}` is the mapping's own target. Delete `namesake`."
            yield Hit(offset(namesake), message)
        if caveat.unsteady and not (caveat.if_ or caveat.inputs or caveat.shared):
            yield Hit(caveat.at, "Say with `if` or `inputs` which calls are unsteady.")
        if len(set(caveat.inputs)) < len(caveat.inputs):
            yield Hit(caveat.at, "`inputs` names a kind twice.")
