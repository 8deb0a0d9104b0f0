"""Time `mapdoc verify` on a copy of a project: one record, all of them, and all again unchanged.

Usage: python generator/benchmarks/verifying.py [PROJECT]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from measure import SCRIPTS, measure

from mapdoc.interpreter import find_interpreter


def main(project: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        shutil.copytree(project / "mappings", copy / "mappings")
        records = sorted(copy.glob("mappings/[!_]*/*.yaml"))
        lerp = [record for record in records if record.stem == "torch.lerp"]
        verify = [SCRIPTS / "mapdoc", "verify", "--python", find_interpreter(project)]
        cases = {
            "one record": ([*verify, "--force", (lerp or records)[0].stem], 3),
            f"{len(records)} records": ([*verify, "--force", "*"], 1),
            f"{len(records)} records, unchanged": ([*verify, "*"], 1),
        }
        for name, (command, runs) in cases.items():
            print(f"verify, {name:<28}{measure(command, copy, runs=runs)}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else Path(__file__).resolve().parents[2])
