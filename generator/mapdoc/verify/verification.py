"""One run of `mapdoc verify`: decide what to run, run it, and store or check the evidence."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from mapdoc.catalogue.evidence import current_evidence, has_chosen_versions, stored_evidence
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.unexplained import unexplained_findings
from mapdoc.core.errors import CannotRun
from mapdoc.core.parallel import usable_cores
from mapdoc.core.progress import progress
from mapdoc.core.source import Source
from mapdoc.core.terminal import counted, printable
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported.verify import UNEXPLAINED
from mapdoc.observed.evidence import Evidence
from mapdoc.records.project import CONFIG, Project
from mapdoc.running.pool import Pool
from mapdoc.verify import report
from mapdoc.verify.check import excuse_rounding, excuse_unsteady, objection
from mapdoc.verify.guides import guide_script
from mapdoc.verify.pages import page_subject
from mapdoc.verify.results import Result, Subject, result_of
from mapdoc.verify.selection import job_of, orphans, select, subject_of
from mapdoc.verify.sketches import Completions, complete_sketches
from mapdoc.verify.storing import EvidenceStore

# Importing the frameworks costs about as much as running this many records.
_RECORDS_PER_WORKER = 60
# A real change shows in every worker. A stall, or a read out of bounds, may show in only one.
_CHECK_ATTEMPTS = 3
_WORKER = "mapdoc.verify.probes.runner"


class Options(NamedTuple):
    patterns: list[str]
    python: str
    check: bool
    force: bool
    quiet: bool
    jobs: int | None
    seconds: float

    def pool(self, worker: str, records: int, project: Project) -> Pool:
        size = self.jobs or min(usable_cores(), 8, records // _RECORDS_PER_WORKER + 1)
        return Pool(self.python, worker, size, self.seconds, project.root.absolute())


class Verification:
    def __init__(self, project: Project, options: Options) -> None:
        self._project = project
        self._options = options
        self._findings = 0
        self._idle: list[Mapping] = []
        self._completions: dict[str, Completions] = {}
        self._pages: dict[str, Source] = {}

    def run(self) -> int:
        """Verify the selected records, printing each result. Return the number of findings."""
        project, options = self._project, self._options
        mappings, problems = select(project, options.patterns)
        self._report(*problems)
        subjects = []
        for mapping in mappings:
            if subject := subject_of(project, mapping):
                subjects.append(subject)
            else:
                self._idle.append(mapping)
        # A record that does not load may come back, so its evidence is not yet an orphan.
        if not (options.patterns or problems):
            self._clear(orphans(project, subjects))
        due = [subject for subject in subjects if not self._skip(subject)]
        guides = [] if options.patterns else [self._read(path) for path in project.settings.guides]
        if due or guides:
            with self._pool(len(due)) as pool:
                if options.check:
                    failed = self._check_records(pool, due)
                else:
                    failed = []
                    self._store_records(pool, due)
                self._run_guides(pool, guides)
            self._check_again(failed)
        # An alias with nothing to run has the evidence that its real record has just got.
        for mapping in self._idle if options.patterns else ():
            self._show(mapping.api, current_evidence(project, mapping), is_new=False)
        if line := report.not_runnable(self._completions):
            _print(line)
        unchanged = len(subjects) - len(due)
        nothing_to_run = len(mappings) - len(subjects)
        rest = f", {nothing_to_run:,} with nothing to run" if nothing_to_run else ""
        print(
            f"{counted(len(mappings), 'record')}: {len(due):,} run, {unchanged:,} unchanged "
            f"and skipped{rest}; {counted(self._findings, 'finding')}."
        )
        return self._findings

    def run_pages(self, paths: list[str]) -> int:
        """Run the examples of Markdown pages, store nothing, and return the number of findings."""
        subjects = []
        for path in dict.fromkeys(paths):
            subject, self._pages[path] = page_subject(path)
            subjects.append(subject)
        due = [subject for subject in subjects if subject.plan.runs]
        for subject in subjects:
            if not subject.plan.runs:
                _print(report.page_line(subject, Evidence(subject.plan.need)))
        if due:
            with self._pool(len(due)) as pool:
                for subject, result in _results(pool, self._ran, due):
                    _print(report.page_line(subject, result.evidence))
                    self._report(*result.findings)
        print(f"{counted(len(subjects), 'page')}; {counted(self._findings, 'finding')}.")
        return self._findings

    def _skip(self, subject: Subject) -> bool:
        """Whether the stored evidence makes a run needless. If so, print what it says."""
        stored = stored_evidence(self._project, subject.plan)
        if stored.problem and not self._options.check:
            print(stored.problem, file=sys.stderr)
        if self._options.check or self._options.force or stored.has_failures or stored.is_older:
            return False
        # The reasons for `no-call` are not stored, and whoever names the record wants them.
        is_settled = ("removed",) if self._options.patterns else ("removed", "no-call")
        if not (stored.was_run or stored.reason in is_settled):
            return False
        shown = current_evidence(self._project, subject.mapping) if stored.reason else stored
        self._show(subject.plan.api, shown, is_new=False, unchanged=True)
        if stored.unexplained:
            source = self._read(subject.mapping.path)
            self._report(*unexplained_findings(subject.mapping, source, stored))
        return True

    @contextmanager
    def _pool(self, records: int) -> Iterator[Pool]:
        with self._options.pool(_WORKER, records, self._project) as pool:
            self._require_chosen_versions(pool.versions)
            yield pool

    def _store_records(self, pool: Pool, subjects: list[Subject]) -> None:
        with EvidenceStore(self._project) as store:
            for subject, result in _results(pool, self._ran, subjects):
                if result.storable:
                    store.put(subject.plan, result.evidence)
                self._conclude(subject, result)
                if result.findings and not result.storable:
                    _print(f"{subject.plan.api}: no evidence is stored until that is mended.")

    def _check_records(self, pool: Pool, subjects: list[Subject]) -> list[tuple[Subject, Result]]:
        """Check and report each record. Return, unreported, the failures that deserve a retry."""
        _print(*report.unsteady_caveats(subject.plan for subject in subjects))
        failed = []
        for subject, result in _results(pool, self._checked, subjects):
            stored = stored_evidence(self._project, subject.plan)
            if _holds(result) or stored.reason in ("never-run", "stale") or stored.is_older:
                self._conclude(subject, result)
            else:
                failed.append((subject, result))
        return failed

    def _check_again(self, failed: list[tuple[Subject, Result]]) -> None:
        """Retry failures in new workers, since the forks of one worker share its memory layout."""
        for _ in range(_CHECK_ATTEMPTS - 1):
            if not failed:
                break
            before, failed = failed, []
            with self._pool(len(before)) as pool:
                results = _results(pool, self._checked, [subject for subject, _ in before])
                for (subject, result), (_, earlier) in zip(results, before, strict=True):
                    if _holds(result):
                        _print(report.held_later(subject.plan.api, earlier.findings[0]))
                        self._conclude(subject, result)
                    else:
                        failed.append((subject, result))
        for subject, result in failed:
            self._conclude(subject, result)

    def _conclude(self, subject: Subject, result: Result) -> None:
        if subject.plan.real is not subject.mapping and result.evidence.reason == "no-call":
            self._idle.append(subject.mapping)
        else:
            self._show(subject.plan.api, result.evidence, result.obstacles, is_new=True)
        self._report(*result.findings)

    def _require_chosen_versions(self, found: dict[str, str]) -> None:
        if not has_chosen_versions(self._project, found["torch"], found["paddle"]):
            python, chosen = self._options.python, self._project.settings.frameworks
            raise CannotRun(
                f"{python} has torch {found['torch']} and paddle {found['paddle']}, but {CONFIG} "
                f"chooses {' and '.join(map(' '.join, chosen.items()))}. Name an interpreter that "
                "has those with `--python` or $MAPDOC_PYTHON, measure this Paddle beside "
                "the project's with `--release`, or move the project to these "
                f"versions with `mapdoc sync --python {shlex.quote(python)}`."
            )

    def _ran(self, pool: Pool, subject: Subject) -> Result:
        return self._result(pool, subject, self._answer(pool, subject))

    def _answer(self, pool: Pool, subject: Subject) -> dict[str, Any]:
        plan = subject.plan
        job = job_of(plan)
        answer = pool.ask(job)
        self._completions[plan.api] = complete_sketches(job, answer, pool.ask)
        return answer

    def _result(self, pool: Pool, subject: Subject, answer: dict[str, Any]) -> Result:
        """Turn the worker's answer into evidence and findings.

        If an example ran on made-up inputs, its findings show those inputs.
        """
        source = self._read(subject.mapping.path)
        result = result_of(subject, source, answer, pool.versions)
        for place, setup in self._completions[subject.plan.api].supplied.items():
            line = source.finding(UNEXPLAINED, subject.plan.real.record.examples[place].at, "").line
            given = "\n    given:  " + setup.replace("\n", "; ")
            result.findings[:] = [
                found._replace(message=found.message + given)
                if found.line == line and found.rule.startswith("verify/example-")
                else found
                for found in result.findings
            ]
        return result

    def _checked(self, pool: Pool, subject: Subject) -> Result:
        """Run the record, and add a finding if its stored evidence no longer holds."""
        plan, api = subject.plan, subject.plan.api
        source, stored = self._read(subject.mapping.path), stored_evidence(self._project, plan)
        answer = self._answer(pool, subject)
        excuse_rounding(stored, answer)
        excuse_unsteady(plan.real.caveats, stored, answer)
        result = self._result(pool, subject, answer)
        if stored.problem:
            result.findings.insert(0, stored.problem)
        elif cause := objection(stored, result.evidence):
            if stored.numpy_version not in ("", numpy := pool.versions["numpy"]):
                cause += f" It was made with NumPy {stored.numpy_version}, and this is {numpy}."
            message = f"{cause} Run `mapdoc verify --force {api}` and commit the result."
            result.findings.insert(0, source.finding("verify/evidence", 0, message, api=api))
        return result

    def _run_guides(self, pool: Pool, guides: list[Source]) -> None:
        scripts = [guide_script(guide) for guide in guides]
        answers = pool.threads.map(pool.ask, scripts)
        for guide, script, answer in zip(guides, scripts, answers, strict=True):
            cause = answer.get("failure") or answer.get("error")
            if cause or not script.strip():
                message = f"The guide {cause or 'has no `python` block'}."
                finding = guide.finding("verify/guide-fails", 0, message)
                self._report(finding._replace(line=answer.get("line") or 1))
            else:
                print(f"{guide.path}: runs")

    def _clear(self, paths: list[str]) -> None:
        for path in paths:
            if self._options.check:
                message = "No record has this evidence. `mapdoc verify` removes it."
                self._report(Source(path, "").finding("verify/evidence", 0, message))
            else:
                self._project.file(path).unlink(missing_ok=True)

    def _read(self, path: str) -> Source:
        source = self._pages.get(path) or self._project.read(path)
        if source is None:
            raise CannotRun(f"{path}: there is no such file.")
        return source

    def _show(
        self,
        api: str,
        evidence: Evidence,
        obstacles: list[str] | None = None,
        *,
        is_new: bool,
        unchanged: bool = False,
    ) -> None:
        """Print a record's evidence, if the user named the record or this run renewed it."""
        options = self._options
        if options.patterns or (is_new and not options.check):
            lines = [] if options.quiet else report.details(evidence, obstacles or [])
            _print(report.record_line(api, evidence, unchanged), *lines)

    def _report(self, *findings: Finding) -> None:
        self._findings += len(findings)
        for finding in findings:
            _print(*str(finding).split("\n"))


def _results(
    pool: Pool, run: Callable[[Pool, Subject], Result], subjects: list[Subject]
) -> Iterator[tuple[Subject, Result]]:
    results = pool.threads.map(partial(run, pool), subjects)
    return zip(subjects, progress(results, "verified", len(subjects)), strict=True)


def _holds(result: Result) -> bool:
    """Whether the check passed. Unexplained differences do not count, as they are stored too."""
    return all(finding.rule == UNEXPLAINED for finding in result.findings)


def _print(*lines: str) -> None:
    """Print without control characters, which evidence and the frameworks' errors may hold."""
    for line in lines:
        print(printable(line), flush=True)
