"""One run on another Paddle release: measure what has no results there yet, and store them.

What is measured is a spelling: one of the ways to write a section's calls in Paddle.
"""

from collections import Counter
from functools import partial

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.conversion.features import CALL
from mapdoc.core.errors import CannotRun
from mapdoc.core.files import locked
from mapdoc.core.progress import progress
from mapdoc.core.terminal import counted, printable
from mapdoc.core.versions import release_order
from mapdoc.observed.releases import Features, Releases
from mapdoc.records.project import OBSERVED, Project
from mapdoc.running.pool import Pool
from mapdoc.verify.job import SpellingJob
from mapdoc.verify.releases.examples import converted_examples
from mapdoc.verify.selection import job_of, select
from mapdoc.verify.verification import Options

_WORKER = "mapdoc.verify.releases.runner"
_WORKS, _OLDER, _FAILS = "works", "works in an older spelling", "fails"
_UNTRIED, _BROKEN = "cannot be run here", "broke the worker"
_PLURALS = {_WORKS: "work", _OLDER: "work in an older spelling", _FAILS: "fail"}


def measure_release(project: Project, options: Options) -> int:
    """Measure the records on another Paddle release, and return how many could not be measured.

    A call that fails on that release is a result, and is not counted.
    """
    mappings, problems = select(project, options.patterns)
    for problem in problems:
        print(*map(printable, str(problem).split("\n")), sep="\n")
    reals = [one for one in mappings if one.has_page or one.record.main.recipe]
    spellings = (spellings_of(project, real, one) for real in reals for one in real.variants)
    current = {spelling.key for each in spellings for spelling in each}
    # A record that was not named, or that does not load, keeps whatever results it has.
    covered = {one.api for one in mappings} if options.patterns or problems else None
    counts = Counter[str]()
    measured: dict[str, Features] = {}
    with options.pool(_WORKER, len(reals), project) as pool:
        _require_other_release(project, options.python, pool.versions)
        version = pool.versions["paddle"]
        results = pool.threads.map(partial(_measure, project, options, pool, measured), reals)
        try:
            for standing, lines in progress(results, "measured", len(reals)):
                counts[standing] += 1
                if standing == _BROKEN or (options.patterns and not options.quiet):
                    print(*map(printable, lines), sep="\n")
        finally:
            # An interrupted run keeps what it has measured. The file is read again, because a run
            # on another release may have written it in the meantime.
            with locked(project.file(OBSERVED)):
                releases = Releases(project)
                releases.add(version, pool.versions["torch"], measured.copy())
                releases.write(project, current, covered)
    summary = ", ".join(
        f"{count:,} {standing if count == 1 else _PLURALS.get(standing, standing)}"
        for standing, count in counts.most_common()
    )
    print(f"Paddle {version}, the plain calls of {counted(len(reals), 'record')}: {summary}.")
    return len(problems) + counts[_BROKEN]


def _require_other_release(project: Project, python: str, versions: dict[str, str]) -> None:
    chosen, paddle, torch = project.settings.frameworks, versions["paddle"], versions["torch"]
    if paddle == chosen.get("paddle", "").partition("+")[0]:
        raise CannotRun(f"{python} has the project's own Paddle. Omit `--release`.")
    if not any(release_order(paddle)):
        raise CannotRun(f"{python} has a development build of Paddle, {paddle}. Use a release.")
    # What differs between two versions of torch would be blamed on this Paddle.
    if torch != chosen.get("torch", torch).partition("+")[0]:
        raise CannotRun(f"{python} has torch {torch}. Install the project's, {chosen['torch']}.")


def _measure(
    project: Project, options: Options, pool: Pool, measured: dict[str, Features], real: Mapping
) -> tuple[str, list[str]]:
    """Add one record's results to `measured`. Return how its plain call fares, and lines to print.

    Spellings are tried in order, until one has no failure and each feature works in some spelling.
    """
    version, lines = pool.versions["paddle"], []
    plain_calls: list[bool | None] = []
    limits: list[str] = []
    for place, variant in enumerate(real.variants):
        works: Features = {}
        needed = []
        for number, spelling in enumerate(spellings_of(project, real, variant)):
            features = None if options.force or options.patterns else spelling.results.get(version)
            if features is None:
                answer = pool.ask(_job(real, place, spelling.variant))
                if error := answer.get("error"):
                    return _BROKEN, [f"{real.api}: not measured: {error.splitlines()[-1]}"]
                outcomes = answer["outcomes"]
                features = {feature: not failure for feature, failure in outcomes.items()}
                measured[spelling.key] = features
                where = f"section {place + 1}, spelling {number + 1}"
                for failure in filter(None, dict.fromkeys(outcomes.values())):
                    failed = " ".join(sorted(one for one in outcomes if outcomes[one] == failure))
                    lines.append(f"  {where}: {failed}: {failure}")
            if place == 0:
                plain_calls.append(features.get(CALL))
            if any(each and works.get(name) is False for name, each in features.items()):
                needed = [f"with spelling {number + 1}"]
            works |= {name: works.get(name) or each for name, each in features.items()}
            if all(works.values()) and all(features.values()):
                break
        if failing := " ".join(sorted(name for name in works if not works[name])):
            needed.append(f"except for {failing}")
        section = f" in section {place + 1}" * (len(real.variants) > 1)
        limits += [words + section for words in needed]
    standing = _standing(plain_calls)
    verdict = ", ".join([_WORKS, *limits]) if any(plain_calls) else standing
    return standing, [f"{real.api}: {verdict}", *lines]


def _standing(plain_calls: list[bool | None]) -> str:
    """Sum up whether the plain call works in each spelling that was tried, newest first."""
    if any(plain_calls):
        return _WORKS if plain_calls[0] else _OLDER
    return _UNTRIED if None in plain_calls else _FAILS


def _job(real: Mapping, place: int, variant: Variant) -> SpellingJob:
    """The worker's job for measuring `variant`, one way to write the section at index `place`.

    If the API needs a GPU, a network or several processes, only its names are looked up.
    """
    plan = plan_of(real.api, real)
    probed = () if plan.need else plan_of(real.api, real._replace(variants=(variant,))).probed
    examples = [] if plan.need else list(converted_examples(real, place, variant))
    return SpellingJob(job_of(plan._replace(probed=probed)), variant, examples)
