"""Evidence is tied to the probes that made it. Run this file as a script to raise their version."""

import re
from hashlib import sha256
from pathlib import Path

from mapdoc.observed import probes_version

PACKAGE = Path(probes_version.__file__).parents[1]
REPOSITORY = PACKAGE.parents[1]


def worker_digest():
    files = [PACKAGE / "verify/results.py", PACKAGE / "verify/explanation.py"]
    for folder in (PACKAGE / "running", PACKAGE / "verify/probes", REPOSITORY / "mappings/_probes"):
        files += sorted(folder.glob("*.*"))
    texts = (file.read_text("utf-8") for file in files)
    return sha256("\0".join(texts).encode()).hexdigest()[:16]


def test_the_version_changes_with_the_workers_code():
    advice = f"Run `python {__file__}`, then `mapdoc verify`."
    assert worker_digest() == probes_version.WORKER_DIGEST, advice


if __name__ == "__main__" and worker_digest() != probes_version.WORKER_DIGEST:
    module = Path(probes_version.__file__)
    pin = f'\nPROBES = {probes_version.PROBES + 1}\nWORKER_DIGEST = "{worker_digest()}"'
    module.write_text(re.sub(r"\nPROBES = .*\n.*", pin, module.read_text("utf-8")), "utf-8")
    # Python would take the old bytecode for a file of the same size, written in the same second.
    Path(probes_version.__cached__).unlink(missing_ok=True)
    print(f"The probes are now of version {probes_version.PROBES + 1}.")
