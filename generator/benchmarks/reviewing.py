"""Time `mapdoc review` on a copy of a project: `python reviewing.py PROJECT`."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import SCRIPTS, Cost, measure

from mapdoc.catalogue.project import GLOSSARY, MAPPINGS, Project


def costs(project: Path, runs: int = 5) -> Iterator[tuple[str, Cost]]:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copytree(project / MAPPINGS, root / MAPPINGS)

        def git(*arguments: str) -> None:
            settings = ["user.name=bench", "user.email=bench@example.invalid", "gc.auto=0"]
            options = [word for setting in settings for word in ("-c", setting)]
            subprocess.run(["git", *options, *arguments], cwd=root, check=True, capture_output=True)

        def commit() -> None:
            git("add", "--all")
            git("commit", "--message=Change")

        def review(*arguments: str) -> Cost:
            return measure([SCRIPTS / "mapdoc", "review", *arguments], root, runs=runs)

        def reword(files: list[Path]) -> None:
            for file in files:
                file.write_bytes(file.read_bytes().replace("。".encode(), "等。".encode(), 1))

        git("init")
        commit()
        git("gc")
        files = [root / path for path in Project(root).record_paths()]
        worded = [file for file in files if "。".encode() in file.read_bytes()]
        ten = worded[:: max(len(worded) // 10, 1)][:10]
        label = f"{len(ten)} of {len(files):,} records"
        reword(ten)
        yield f"{label} edited, work tree", review("HEAD")
        commit()
        for form in ("markdown", "json", "html"):
            yield f"{label} edited, {form}", review("HEAD~", "HEAD", "--format", form)
        for file in ten:
            file.unlink()
        commit()
        yield f"{label} deleted", review("HEAD~", "HEAD")
        reword([file for file in worded if file not in ten])
        (root / GLOSSARY).write_text("terms: []\n", encoding="utf-8")
        commit()
        yield "every note and the glossary edited", review("HEAD~", "HEAD")


if __name__ == "__main__":
    for case, cost in costs(Path(sys.argv[1])):
        print(f"{case:45}{cost}", flush=True)
