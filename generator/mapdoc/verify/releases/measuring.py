"""One run on another release: ask for each spelling that is not yet measured, and store it."""

from collections import Counter
from functools import partial

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.conversion.features import CALL
from mapdoc.core.errors import CannotRun
from mapdoc.core.progress import progress
from mapdoc.core.terminal import counted, printable
from mapdoc.observed.releases import Releases
from mapdoc.records.project import Project
from mapdoc.running.pool import Pool
from mapdoc.verify.releases.examples import converted_examples
from mapdoc.verify.selection import job_of, select
from mapdoc.verify.verification import Options

_WORKER = "mapdoc.verify.releases.runner"
_WORKS, _OLDER, _FAILS = "work", "work in an older spelling", "fail"
_UNTRIED, _BROKEN = "cannot be run here", "broke the worker"


def measure_release(project: Project, options: Options) -> int:
    """Returns how many records were not measured. A call that fails there is no finding."""
    mappings, problems = select(project, options.patterns)
    print(*(f"{printable(str(problem))}\n" for problem in problems), sep="", end="")
    reals = [one for one in mappings if one.has_page or one.record.main.recipe]
    releases, counts = Releases(project), Counter[str]()
    spellings = (spellings_of(project, real, one) for real in reals for one in real.variants)
    current = {spelling.key for each in spellings for spelling in each}
    with options.pool(_WORKER, len(reals), project) as pool:
        version = pool.versions["paddle"]
        if version == project.settings.frameworks.get("paddle"):
            raise CannotRun(f"{options.python} has the project's own Paddle. Omit `--release`.")
        releases.torch_versions[version] = pool.versions["torch"]
        results = pool.threads.map(partial(_measure, project, options, pool, releases), reals)
        try:
            for standing, lines in progress(results, "measured", len(reals)):
                counts[standing] += 1
                if standing == _BROKEN or (options.patterns and not options.quiet):
                    print(*map(printable, lines), sep="\n")
        finally:  # An interrupted run keeps what it has measured.
            named = {one.api for one in mappings} if options.patterns or problems else None
            releases.write(project, current, named)
    said = ", ".join(f"{count:,} {standing}" for standing, count in counts.most_common())
    print(f"Paddle {version}, the plain calls of {counted(len(reals), 'record')}: {said}.")
    return len(problems) + counts[_BROKEN]


def _measure(
    project: Project, options: Options, pool: Pool, releases: Releases, real: Mapping
) -> tuple[str, list[str]]:
    """An older spelling is tried only where the newer ones leave something that fails."""
    version, lines, plain = pool.versions["paddle"], [], []
    for place, variant in enumerate(real.variants):
        for number, spelling in enumerate(spellings_of(project, real, variant)):
            features = None if options.force or options.patterns else spelling.results.get(version)
            if features is None:
                seen = pool.ask(_task(real, place, spelling.variant))
                if error := seen.get("error"):
                    return _BROKEN, [f"{real.api}: not measured: {error.splitlines()[-1]}"]
                features = {feature: not failure for feature, failure in seen.items()}
                releases.put(spelling.key, version, features)
                for failure in filter(None, dict.fromkeys(seen.values())):
                    failed = " ".join(sorted(one for one in seen if seen[one] == failure))
                    lines.append(
                        f"  section {place + 1}, spelling {number + 1}: {failed}: {failure}"
                    )
            plain += [features.get(CALL)] * (place == 0)
            if all(features.values()):
                break
    standing = (
        _WORKS if plain[0] else _OLDER if any(plain) else _UNTRIED if None in plain else _FAILS
    )
    return standing, [f"{real.api}: {standing}", *lines]


def _task(real: Mapping, place: int, variant: Variant) -> object:
    """Of an API that needs a GPU or a network, only the names are looked up."""
    plan = plan_of(real.api, real)
    probed = () if plan.need else plan_of(real.api, real._replace(variants=(variant,))).probed
    examples = [] if plan.need else list(converted_examples(real, place, variant))
    return job_of(plan._replace(probed=probed)), variant, examples
